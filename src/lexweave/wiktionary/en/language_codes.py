"""Where the English Wiktionary's names and codes of languages are not those of the IANA registry."""

from lexweave.wiktionary.en.arguments import abbreviations

#: The wiki's name of each language that has sections of its own.
OWN_NAMES = abbreviations(
    "ab=Abkhaz|ace=Acehnese|aib=Aynu|aii=Assyrian Neo-Aramaic|aln=Gheg Albanian|alt=Southern Altai|arc=Aramaic|"
    "ary=Moroccan Arabic|az=Azeri|bcl=Bikol Central|bnt-phu=Phuthi|bua=Buryat|cdo=Eastern Min|cel-gau=Gaulish|"
    "chn=Chinook Jargon|cmn=Mandarin|crh=Crimean Tatar|crs=Seychellois Creole|cu=Old Church Slavonic|djk=Aukan|"
    "egy=Egyptian|el=Greek|en=English|ff=Fula|fit=Meänkieli|frp=Franco-Provençal|frr=North Frisian|fy=West Frisian|"
    "gcf=Antillean Creole|gkm=Byzantine Greek|gme-cgo=Crimean Gothic|gmq-bot=Westrobothnian|gmq-mno=Middle Norwegian|"
    "gmq-oda=Old Danish|gmq-osw=Old Swedish|gmq-pro=Proto-Norse|gmw-cfr=Central Franconian|"
    "gmw-ecg=East Central German|gmw-jdt=Jersey Dutch|gmw-msc=Middle Scots|gmw-stm=Sathmar Swabian|gn=Guaraní|"
    "gsw=Alemannic German|hak=Hakka|hwc=Hawaiian Creole|ilo=Ilocano|inc-ash=Ashokan Prakrit|itc-ola=Old Latin|"
    "jam=Jamaican Creole|kaw=Old Javanese|ksd=Tolai|kwk=Kwak'wala|li=Limburgish|liv=Livonian|ltc=Middle Chinese|"
    "lus=Mizo|luy=Luhya|mfe=Mauritian Creole|mhn=Mòcheno|mi=Māori|mkh-okm=Old Khmer|mos=Moore|mul=Translingual|"
    "mww=White Hmong|na=Nauruan|nah=Nahuatl|nan=Min Nan|nan-hbl=Hokkien|nd=Northern Ndebele|"
    "nds-de=German Low German|nds-nl=Dutch Low Saxon|nfl=Aiwoo|njm=Angami|nr=Southern Ndebele|nrf=Norman|nup=Nupe|"
    "nys=Nyunga|och=Old Chinese|okm=Middle Korean|ood=O'odham|orv=Old East Slavic|otk=Old Turkic|pal=Middle Persian|"
    "pap=Papiamentu|pms=Piedmontese|pov=Guinea-Bissau Creole|prg=Old Prussian|pro=Old Occitan|rap=Rapa Nui|"
    "rm=Romansch|roa-brg=Bourguignon|roa-cha=Champenois|roa-gal=Gallo|roa-oca=Old Catalan|"
    "roa-opt=Old Galician-Portuguese|roa-tar=Tarantino|rom=Romani|rsk=Pannonian Rusyn|rup=Aromanian|ryu=Okinawan|"
    "sah=Yakut|sdc=Sassarese|sl=Slovene|ss=Swazi|st=Sotho|stq=Saterland Frisian|str=Saanich|syc=Classical Syriac|"
    "tkl=Tokelauan|tmh=Tuareg|to=Tongan|tpw=Old Tupi|trk-oat=Old Anatolian Turkish|ttt=Tat|tvl=Tuvaluan|"
    "txb=Tocharian B|vec=Venetan|vls=West Flemish|wam=Massachusett|win=Winnebago|wuu=Wu|wym=Vilamovian|"
    "xcl=Old Armenian|xto=Tocharian A|yrk=Tundra Nenets|zea=Zealandic|zle-ort=Old Ruthenian|zlw-ocs=Old Czech|"
    "zlw-opl=Old Polish"
)
#: Headings that the wiki has since changed.
FORMER_NAMES = abbreviations("roa-opt=Old Portuguese|pro=Old Provençal")
#: Names that stand only under another's line in a table of translations.
SHORT_NAMES = abbreviations("Bokmål=nb|Nynorsk=nn|Kurmanji=kmr|Sorani=ckb|Ancient=grc|Modern=el")

#: The varieties that etymologies name, each with the language whose entries hold its words.
VARIETIES = {
    code: (name, language)
    for language, rows in {
        "la": "CL.=Classical Latin|EL.=Ecclesiastical Latin|LL.=Late Latin|LL=Late Latin|ML.=Medieval Latin|"
        "ML=Medieval Latin|NL.=New Latin|OL.=Old Latin|RL.=Renaissance Latin|VL.=Vulgar Latin|VL=Vulgar Latin|"
        "la-cla=Classical Latin|la-ecc=Ecclesiastical Latin|la-eme=Early Medieval Latin|la-lat=Late Latin|"
        "la-med=Medieval Latin|la-new=New Latin|la-ren=Renaissance Latin|la-vul=Vulgar Latin",
        "grc": "grc-koi=Koine Greek|grc-att=Attic Greek|grc-dor=Doric Greek|grc-ion=Ionic Greek|Koine=Koine Greek",
        "fro": "ONF.=Old Northern French|fro-nor=Old Northern French",
        "fa": "fa-cls=Classical Persian|fa-ira=Iranian Persian",
        "fr": "fr-CA=Canadian French",
        "en": "en-GB=British English|en-US=American English",
        "it": "roa-oit=Old Italian",
        "nan-hbl": "nan-hok=Hokkien",
        "non": "non-oen=Old East Norse|non-own=Old West Norse",
        "oc": "prv=Provençal",
    }.items()
    for code, name in abbreviations(rows).items()
}
#: Families whose names the registry lacks or writes otherwise. `gmw-pro` is then "Proto-West Germanic".
FAMILIES = abbreviations(
    "azc-nah=Nahuan|bnt-ngu=Nguni|cel-bry=Brythonic|fiu-fin=Finnic|grk=Hellenic|ine-bsl=Balto-Slavic|jpx=Japonic|"
    "jpx-ryu=Ryukyuan|mkh-vie=Vietic|poz-cet=Central-Eastern Malayo-Polynesian|poz-mly=Malayic|poz-oce=Oceanic|"
    "poz-pol=Polynesian|sem-wes=West Semitic|smi=Samic|urj-fin=Finnic"
)
