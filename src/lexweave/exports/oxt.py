"""A thesaurus packed as a LibreOffice extension."""

import re
from html import escape
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from babel.localedata import locale_identifiers

from lexweave.exports.source import Source

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_MANIFEST = """<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">
  <manifest:file-entry manifest:full-path="dictionaries.xcu"
    manifest:media-type="application/vnd.sun.star.configuration-data"/>
</manifest:manifest>
"""
_DESCRIPTION = """<description xmlns="http://openoffice.org/extensions/description/2006">
  <identifier value="{identifier}"/>
  <version value="{version}"/>
  <display-name><name lang="en">{title}</name></display-name>
  <extension-description>
    <src xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="NOTICE.txt" lang="en"/>
  </extension-description>
</description>
"""
_DICTIONARIES = """<oor:component-data xmlns:oor="http://openoffice.org/2001/registry"
    oor:package="org.openoffice.Office" oor:name="Linguistic">
  <node oor:name="ServiceManager"><node oor:name="Dictionaries">
    <node oor:name="{identifier}" oor:op="fuse">
      <prop oor:name="Locations" oor:type="oor:string-list">
        <value>%origin%/{stem}.dat %origin%/{stem}.idx</value>
      </prop>
      <prop oor:name="Format"><value>DICT_THES</value></prop>
      <prop oor:name="Locales" oor:type="oor:string-list"><value>{locales}</value></prop>
    </node>
  </node></node>
</oor:component-data>
"""


def write_extension(path: Path, data: Path, index: Path, source: Source, notice: str) -> None:
    """Pack the two files for every region that speaks the lexicon's language."""
    language, name = source.own.language, re.sub(r"[^A-Za-z0-9]", "_", source.own.name)
    regional = (tag.replace("_", "-") for tag in locale_identifiers() if re.fullmatch(f"{language}_[A-Z]{{2}}", tag))
    facts = {
        "identifier": f"org.w3id.lexweave.thesaurus.{name}",
        "version": escape(source.version.partition("+")[0].replace("-", ".")),
        "title": escape(f"Lexweave thesaurus ({source.own.name}), from {source.credit.title}"),
        "stem": f"th_{name}",
        "locales": " ".join([language, *sorted(regional)]),
    }
    texts = {"META-INF/manifest.xml": _MANIFEST, "description.xml": _DESCRIPTION, "dictionaries.xcu": _DICTIONARIES}
    with ZipFile(path, "w") as archive:
        for member, text in texts.items():
            archive.writestr(ZipInfo(member), _DECLARATION + text.format_map(facts), ZIP_DEFLATED)
        archive.writestr(ZipInfo("NOTICE.txt"), notice, ZIP_DEFLATED)
        for file in (data, index):
            archive.writestr(ZipInfo(facts["stem"] + file.suffix), file.read_bytes(), ZIP_DEFLATED)
