<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <!-- A small dictionary written for Lexweave in the markup of the English Wiktionary. It is not Wiktionary's text. -->
  <siteinfo>
    <sitename>Lexweave sample dictionary</sitename>
    <dbname>enwiktionary</dbname>
    <base>https://sample.lexweave.invalid/wiki/Main_Page</base>
    <generator>Lexweave</generator>
    <case>case-sensitive</case>
    <namespaces>
      <namespace key="0" case="case-sensitive" />
      <namespace key="14" case="case-sensitive">Category</namespace>
      <namespace key="110" case="case-sensitive">Thesaurus</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>accept</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# {{lb|en|transitive}} To take something that is offered, with consent.
#: {{syn|en|receive}}
#: {{ant|en|reject}}
#: {{ux|en|She '''accepted''' the gift.}}
# {{lb|en|transitive}} To regard a claim as true.
# {{lb|en|medicine}} Of a body, to tolerate a transplanted organ.
#: {{ant|en|reject}}

====Translations====
{{trans-top|take what is offered}}
* French: {{t|fr|accepter}}
* German: {{t|de|annehmen}}, {{t|de|akzeptieren}}
* Italian: {{t|it|accettare}}
* Spanish: {{t|es|aceptar}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>reject</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>2</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# {{lb|en|basketball}} To block a shot on its way to the basket.
# {{lb|en|transitive}} To refuse to accept something that is offered.
#: {{syn|en|refuse}}
# {{lb|en|medicine}} Of a body, to attack a transplanted organ.

====Translations====
{{trans-top|refuse to accept}}
* French: {{t|fr|rejeter}}, {{t|fr|refuser}}
* German: {{t|de|ablehnen}}, {{t|de|zurückweisen}}
* Italian: {{t|it|rifiutare}}
* Spanish: {{t|es|rechazar}}
{{trans-bottom}}

===Noun===
{{en-noun}}

# A product thrown out because it is faulty.</text>
    </revision>
  </page>
  <page>
    <title>refuse</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>3</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Etymology 1===

====Verb====
{{en-verb}}

# To say no to an offer or a request.
#: {{syn|en|decline}}

=====Translations=====
{{trans-top|say no}}
* French: {{t|fr|refuser}}
* German: {{t|de|ablehnen}}, {{t|de|verweigern}}
* Italian: {{t|it|rifiutare}}
* Spanish: {{t|es|rechazar}}, {{t|es|rehusar}}
{{trans-bottom}}

===Etymology 2===

====Noun====
{{en-noun}}

# {{lb|en|uncountable}} Things that have been thrown away; waste.</text>
    </revision>
  </page>
  <page>
    <title>decline</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>4</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# To become smaller, fewer or weaker.
# To say no politely to an offer or an invitation.
#: {{ant|en|accept}}
# {{lb|en|grammar}} To inflect a noun for case and number.

====Translations====
{{trans-top|say no politely}}
* French: {{t|fr|décliner}}, {{t|fr|refuser}}
* German: {{t|de|ablehnen}}
* Italian: {{t|it|declinare}}, {{t|it|rifiutare}}
* Spanish: {{t|es|rechazar}}, {{t|es|rehusar}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>receive</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>5</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# To take something that is given, sent or offered.
# To welcome a guest.

====Translations====
{{trans-top|take what is given}}
* French: {{t|fr|recevoir}}
* German: {{t|de|empfangen}}, {{t|de|annehmen}}
* Italian: {{t|it|ricevere}}
* Spanish: {{t|es|recibir}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>page</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>6</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Etymology 1===

====Noun====
{{en-noun}}

# {{senseid|en|leaf}} A sheet of [[paper]] bound in a [[book]].
#: {{syn|en|leaf}}
#: {{hol|en|book}}
# {{lb|en|printing}} One side of a paper leaf, with writing or print on it.
#: {{syn|en|side}}
#: {{ux|en|Turn to '''page''' ten.}}
# {{lb|en|Internet}} A document that a browser shows.

=====Translations=====
{{trans-top|sheet in a book}}
* French: {{t|fr|feuillet}}
* German: {{t|de|Blatt}}
* Italian: {{t|it|foglio}}
* Spanish: {{t|es|hoja}}
{{trans-bottom}}

{{trans-top|one side of a leaf}}
* French: {{t|fr|page}}
* German: {{t|de|Seite}}
* Italian: {{t|it|pagina}}
* Spanish: {{t|es|página}}
{{trans-bottom}}

===Etymology 2===

====Noun====
{{en-noun}}

# {{lb|en|historical}} A boy who served a knight.

=====Translations=====
{{trans-top|boy who served a knight}}
* French: {{t|fr|page}}
* German: {{t|de|Page}}
* Italian: {{t|it|paggio}}
* Spanish: {{t|es|paje}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>side</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>7</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# A straight line that bounds a flat shape.
#: {{syn|en|edge}}
# The left or right half of a body.
# {{lb|en|sports}} A group of players who compete together.
#: {{syn|en|team}}
# One party in a quarrel or a war.
# {{lb|en|printing}} One surface of a leaf of paper; a [[page]].

====Translations====
{{trans-top|line that bounds a shape}}
* French: {{t|fr|côté}}
* German: {{t|de|Seite}}, {{t|de|Kante}}
* Italian: {{t|it|lato}}
* Spanish: {{t|es|lado}}
{{trans-bottom}}

{{trans-top|surface of a leaf of paper}}
* French: {{t|fr|page}}
* German: {{t|de|Seite}}
* Italian: {{t|it|pagina}}, {{t|it|facciata}}
* Spanish: {{t|es|página}}, {{t|es|cara}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>leaf</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>8</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{senseid|en|plant}} {{lb|en|botany}} A flat green part of a plant that catches light.
#: {{hol|en|tree}}
# {{senseid|en|paper}} A sheet of paper in a book, with a page on each side.
#: {{syn|en|sheet&lt;id:paper&gt;}}
# A hinged part of a table that makes it longer.

====Translations====
{{trans-top|part of a plant}}
* French: {{t|fr|feuille}}
* German: {{t|de|Blatt}}
* Italian: {{t|it|foglia}}
* Spanish: {{t|es|hoja}}
{{trans-bottom}}

{{trans-top|sheet in a book}}
* French: {{t|fr|feuillet}}, {{t|fr|feuille}}
* German: {{t|de|Blatt}}
* Italian: {{t|it|foglio}}
* Spanish: {{t|es|hoja}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>sheet</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>9</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# A large cloth that is spread on a bed.
# {{senseid|en|paper}} A single piece of paper.
# {{lb|en|nautical}} A rope that sets the angle of a sail.

====Translations====
{{trans-top|piece of paper}}
* French: {{t|fr|feuille}}, {{t|fr|feuillet}}
* German: {{t|de|Blatt}}, {{t|de|Bogen}}
* Italian: {{t|it|foglio}}
* Spanish: {{t|es|hoja}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>folio</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|printing}} A leaf of paper in a book or manuscript.
#: {{syn|en|leaf&lt;id:paper&gt;}}
# {{lb|en|printing}} A large book made of sheets folded once.
#: {{hyper|en|book}}

====Translations====
{{trans-top|leaf of a book}}
* French: {{t|fr|feuillet}}, {{t|fr|folio}}
* German: {{t|de|Blatt}}
* Italian: {{t|it|foglio}}
* Spanish: {{t|es|hoja}}, {{t|es|folio}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>book</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>11</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# Sheets of paper bound together between covers.
#: {{syn|en|volume}}
#: {{mero|en|page&lt;id:leaf&gt;}}
# {{lb|en|gambling}} A record of the bets on a race.

====Translations====
{{trans-top|bound sheets}}
* French: {{t|fr|livre}}
* German: {{t|de|Buch}}, {{t|de|Band}}
* Italian: {{t|it|libro}}
* Spanish: {{t|es|libro}}
{{trans-bottom}}

===Verb===
{{en-verb}}

# To reserve a seat, a table or a room.</text>
    </revision>
  </page>
  <page>
    <title>volume</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>12</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# The amount of space that something fills.
# The loudness of a sound.
# {{lb|en|publishing}} A bound book, often one of a set.
#: {{syn|en|tome}}

====Translations====
{{trans-top|book of a set}}
* French: {{t|fr|volume}}, {{t|fr|tome}}
* German: {{t|de|Band}}
* Italian: {{t|it|volume}}, {{t|it|tomo}}
* Spanish: {{t|es|tomo}}, {{t|es|volumen}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>tome</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>13</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|formal}} A large and heavy book.

====Translations====
{{trans-top|heavy book}}
* French: {{t|fr|tome}}
* German: {{t|de|Band}}, {{t|de|Wälzer}}
* Italian: {{t|it|tomo}}
* Spanish: {{t|es|tomo}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>edge</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>14</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# The sharp part of a blade.
# A line that bounds a shape or a surface.
# A small advantage over a rival.

====Translations====
{{trans-top|bounding line}}
* French: {{t|fr|bord}}
* German: {{t|de|Kante}}, {{t|de|Rand}}
* Italian: {{t|it|bordo}}
* Spanish: {{t|es|borde}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>team</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>15</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# Two or more animals that pull one cart.
# {{lb|en|sports}} A group of people who play or work together.

====Translations====
{{trans-top|group of people}}
* French: {{t|fr|équipe}}
* German: {{t|de|Mannschaft}}
* Italian: {{t|it|squadra}}
* Spanish: {{t|es|equipo}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>big</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>16</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Of great size.
#: {{syn|en|large}}
#: {{ant|en|small}}
#: {{ux|en|They live in a '''big''' house.}}
# {{lb|en|informal}} Of much importance.
# {{lb|en|informal}} Older, said of a brother or a sister.

====Translations====
{{trans-top|of great size}}
* Dutch: {{t|nl|groot}}
* French: {{t|fr|grand}}, {{t|fr|gros}}
* German: {{t|de|groß}}, {{t|de|riesig}}
* Italian: {{t|it|grande}}, {{t|it|grosso}}
* Spanish: {{t|es|grande}}
* Swedish: {{t|sv|stor}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>large</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>17</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Greater in size or amount than most.
#: {{syn|en|big|sizable}}
#: {{ant|en|small}}

====Translations====
{{trans-top|great in size}}
* Dutch: {{t|nl|groot}}
* French: {{t|fr|grand}}, {{t|fr|gros}}, {{t|fr|vaste}}
* German: {{t|de|groß}}
* Italian: {{t|it|grande}}, {{t|it|ampio}}
* Spanish: {{t|es|grande}}, {{t|es|amplio}}
* Swedish: {{t|sv|stor}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>great</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>18</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Very large in size or degree.
#: {{syn|en|large}}
# Of much importance or fame.
# {{lb|en|informal}} Very good.

====Translations====
{{trans-top|very large}}
* Dutch: {{t|nl|groot}}
* French: {{t|fr|grand}}
* German: {{t|de|groß}}
* Italian: {{t|it|grande}}
* Spanish: {{t|es|grande}}
* Swedish: {{t|sv|stor}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>huge</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>19</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Of very great size.
#: {{syn|en|enormous}}
#: {{ant|en|tiny}}

====Translations====
{{trans-top|of very great size}}
* Dutch: {{t|nl|enorm}}
* French: {{t|fr|énorme}}, {{t|fr|gros}}
* German: {{t|de|riesig}}
* Italian: {{t|it|enorme}}, {{t|it|grosso}}
* Spanish: {{t|es|enorme}}
* Swedish: {{t|sv|enorm}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>enormous</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>20</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Far beyond the usual size.
#: {{syn|en|huge|vast}}

====Translations====
{{trans-top|far beyond the usual size}}
* Dutch: {{t|nl|enorm}}
* French: {{t|fr|énorme}}
* German: {{t|de|riesig}}, {{t|de|enorm}}
* Italian: {{t|it|enorme}}
* Spanish: {{t|es|enorme}}
* Swedish: {{t|sv|enorm}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>vast</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>21</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Very great in size, and above all in area.

====Translations====
{{trans-top|very great in area}}
* French: {{t|fr|vaste}}
* German: {{t|de|riesig}}, {{t|de|weit}}
* Italian: {{t|it|vasto}}, {{t|it|ampio}}
* Spanish: {{t|es|vasto}}, {{t|es|amplio}}
* Swedish: {{t|sv|enorm}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>sizable</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>22</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Fairly large in size.

====Translations====
{{trans-top|fairly large}}
* French: {{t|fr|gros}}
* German: {{t|de|beträchtlich}}, {{t|de|groß}}
* Italian: {{t|it|grosso}}
* Spanish: {{t|es|considerable}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>sizeable</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>23</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# {{alternative spelling of|en|sizable}}</text>
    </revision>
  </page>
  <page>
    <title>small</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>24</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Of less than the usual size.
#: {{syn|en|little|Thesaurus:small}}
#: {{ant|en|big|large}}
# Of no importance.

====Translations====
{{trans-top|of less than the usual size}}
* Dutch: {{t|nl|klein}}
* French: {{t|fr|petit}}
* German: {{t|de|klein}}
* Italian: {{t|it|piccolo}}
* Spanish: {{t|es|pequeño}}
* Swedish: {{t|sv|liten}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>little</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>25</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Small in size.
# Younger, said of a brother or a sister.
#: {{ant|en|big}}

====Translations====
{{trans-top|small in size}}
* Dutch: {{t|nl|klein}}
* French: {{t|fr|petit}}
* German: {{t|de|klein}}
* Italian: {{t|it|piccolo}}
* Spanish: {{t|es|pequeño}}
* Swedish: {{t|sv|liten}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>tiny</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>26</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Adjective===
{{en-adj}}

# Very small in size.

====Translations====
{{trans-top|very small}}
* French: {{t|fr|minuscule}}
* German: {{t|de|winzig}}, {{t|de|klein}}
* Italian: {{t|it|minuscolo}}, {{t|it|piccolo}}
* Spanish: {{t|es|diminuto}}
* Swedish: {{t|sv|pytteliten}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>minute</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>27</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Etymology 1===

====Noun====
{{en-noun}}

# A period of sixty seconds.

=====Translations=====
{{trans-top|sixty seconds}}
* French: {{t|fr|minute}}
* German: {{t|de|Minute}}
* Italian: {{t|it|minuto}}
* Spanish: {{t|es|minuto}}
{{trans-bottom}}

===Etymology 2===

====Adjective====
{{en-adj}}

# So small that it is hard to see.
#: {{syn|en|tiny}}
# Attending to every detail.

=====Translations=====
{{trans-top|very small}}
* French: {{t|fr|minuscule}}
* German: {{t|de|winzig}}
* Italian: {{t|it|minuscolo}}
* Spanish: {{t|es|diminuto}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>begin</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>28</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# To do the first part of an action.
#: {{syn|en|start}}
#: {{ant|en|end}}
# {{lb|en|intransitive}} To come into being.

====Translations====
{{trans-top|do the first part}}
* Dutch: {{t|nl|beginnen}}
* French: {{t|fr|commencer}}, {{t|fr|débuter}}
* German: {{t|de|anfangen}}, {{t|de|beginnen}}
* Italian: {{t|it|cominciare}}, {{t|it|iniziare}}
* Spanish: {{t|es|empezar}}, {{t|es|comenzar}}, {{t|es|iniciar}}
* Swedish: {{t|sv|börja}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>began</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>29</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{head|en|verb form}}

# {{inflection of|en|begin||simple|past}}</text>
    </revision>
  </page>
  <page>
    <title>start</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>30</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# To jump in surprise.
# To set something going.
## To begin an action or a journey.
## To make an engine run.

====Synonyms====
* {{sense|begin an action}} {{l|en|begin}}, {{l|en|commence}}

====Antonyms====
* {{sense|make an engine run}} {{l|en|stop}}

====Translations====
{{trans-top|begin an action}}
* Dutch: {{t|nl|beginnen}}
* French: {{t|fr|commencer}}
* German: {{t|de|anfangen}}, {{t|de|beginnen}}, {{t|de|starten}}
* Italian: {{t|it|cominciare}}, {{t|it|iniziare}}
* Spanish: {{t|es|empezar}}, {{t|es|comenzar}}
* Swedish: {{t|sv|börja}}, {{t|sv|starta}}
{{trans-bottom}}

===Noun===
{{en-noun}}

# The first part of something.</text>
    </revision>
  </page>
  <page>
    <title>commence</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>31</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# {{lb|en|formal}} To begin an action or a ceremony.

====Translations====
{{trans-top|begin}}
* Dutch: {{t|nl|beginnen}}
* French: {{t|fr|commencer}}, {{t|fr|débuter}}
* German: {{t|de|beginnen}}, {{t|de|anfangen}}
* Italian: {{t|it|cominciare}}
* Spanish: {{t|es|comenzar}}
* Swedish: {{t|sv|börja}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>initiate</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>32</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# To cause an action or a process to begin.
#: {{syn|en|launch|start}}
# To admit a new member with a ceremony.

====Translations====
{{trans-top|cause to begin}}
* French: {{t|fr|lancer}}, {{t|fr|entamer}}
* German: {{t|de|einleiten}}, {{t|de|beginnen}}
* Italian: {{t|it|iniziare}}, {{t|it|avviare}}
* Spanish: {{t|es|iniciar}}
* Swedish: {{t|sv|inleda}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>launch</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>33</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# {{lb|en|nautical}} To put a new ship into the water.
# To send a rocket into the sky.
# To cause a project or a process to begin.

====Translations====
{{trans-top|cause to begin}}
* French: {{t|fr|lancer}}
* German: {{t|de|starten}}, {{t|de|einleiten}}
* Italian: {{t|it|avviare}}
* Spanish: {{t|es|lanzar}}, {{t|es|iniciar}}
* Swedish: {{t|sv|starta}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>end</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>34</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# To do the last part of an action, or to come to the last part.
#: {{syn|en|finish}}

====Translations====
{{trans-top|come to the last part}}
* French: {{t|fr|finir}}, {{t|fr|terminer}}
* German: {{t|de|enden}}, {{t|de|beenden}}, {{t|de|aufhören}}
* Italian: {{t|it|finire}}, {{t|it|terminare}}
* Spanish: {{t|es|terminar}}, {{t|es|acabar}}
* Swedish: {{t|sv|sluta}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>finish</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>35</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# To give a surface its last coat or polish.
# To bring an action or a task to its end.
#: {{syn|en|conclude}}

====Translations====
{{trans-top|bring to an end}}
* French: {{t|fr|finir}}, {{t|fr|terminer}}
* German: {{t|de|beenden}}, {{t|de|abschließen}}
* Italian: {{t|it|finire}}
* Spanish: {{t|es|terminar}}, {{t|es|acabar}}
* Swedish: {{t|sv|avsluta}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>conclude</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>36</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# To reach an opinion by reasoning.
# {{lb|en|formal}} To bring a speech or a task to its end.

====Translations====
{{trans-top|bring to an end}}
* French: {{t|fr|conclure}}, {{t|fr|terminer}}
* German: {{t|de|abschließen}}, {{t|de|beenden}}
* Italian: {{t|it|concludere}}, {{t|it|terminare}}
* Spanish: {{t|es|concluir}}, {{t|es|terminar}}
* Swedish: {{t|sv|avsluta}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>stop</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>37</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Verb===
{{en-verb}}

# To cease moving.
# To make an engine or a machine cease to run.
# To cease an action.

====Translations====
{{trans-top|cease an action}}
* French: {{t|fr|arrêter}}, {{t|fr|cesser}}
* German: {{t|de|aufhören}}
* Italian: {{t|it|smettere}}
* Spanish: {{t|es|parar}}
* Swedish: {{t|sv|sluta}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>sofa</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>38</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|furniture}} A long soft [[seat]] with a back and arms, for two or more people.
#: {{syn|en|couch}}
#: {{hyper|en|seat}}

====Translations====
{{trans-top|long soft seat}}
* Dutch: {{t|nl|bank}}
* French: {{t|fr|canapé}}, {{t|fr|sofa}}, {{t|fr|divan}}
* German: {{t|de|Sofa}}, {{t|de|Couch}}
* Italian: {{t|it|divano}}, {{t|it|sofà}}
* Spanish: {{t|es|sofá}}
* Swedish: {{t|sv|soffa}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>sofas</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>39</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{head|en|noun form}}

# {{plural of|en|sofa}}</text>
    </revision>
  </page>
  <page>
    <title>couch</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>40</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Etymology 1===

====Noun====
{{en-noun}}

# {{lb|en|furniture}} A long soft seat on which a person can sit or lie.
#: {{syn|en|sofa|settee}}
# The bed on which a doctor's patient lies.

=====Translations=====
{{trans-top|long soft seat}}
* Dutch: {{t|nl|bank}}
* French: {{t|fr|canapé}}, {{t|fr|divan}}
* German: {{t|de|Couch}}, {{t|de|Sofa}}
* Italian: {{t|it|divano}}
* Spanish: {{t|es|sofá}}, {{t|es|diván}}
* Swedish: {{t|sv|soffa}}
{{trans-bottom}}

====Verb====
{{en-verb}}

# To put an idea into words of a certain kind.

===Etymology 2===

====Noun====
{{en-noun}}

# {{lb|en|botany}} A coarse grass with creeping roots.</text>
    </revision>
  </page>
  <page>
    <title>settee</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>41</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|UK|furniture}} A long seat with a back, for two or three people.
#: {{hyper|en|seat}}

====Translations====
{{trans-top|long seat}}
* Dutch: {{t|nl|bank}}
* French: {{t|fr|canapé}}
* German: {{t|de|Sofa}}
* Italian: {{t|it|divano}}, {{t|it|sofà}}
* Spanish: {{t|es|sofá}}
* Swedish: {{t|sv|soffa}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>divan</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>42</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|historical}} The council of an Ottoman ruler.
# {{lb|en|furniture}} A long low soft seat without a back.
#: {{syn|en|couch|day bed}}

====Translations====
{{trans-top|long low seat}}
* French: {{t|fr|divan}}
* German: {{t|de|Diwan}}, {{t|de|Couch}}
* Italian: {{t|it|divano}}
* Spanish: {{t|es|diván}}
* Swedish: {{t|sv|divan}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>daybed</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>43</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|furniture}} A long seat that also serves as a bed.

====Translations====
{{trans-top|seat and bed}}
* French: {{t|fr|divan}}
* German: {{t|de|Liege}}, {{t|de|Couch}}
* Spanish: {{t|es|diván}}
* Swedish: {{t|sv|dagbädd}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>bench</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>44</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|furniture}} A long hard seat of wood or stone.
#: {{hyper|en|seat}}
# {{lb|en|law}} The judges of a court.

====Translations====
{{trans-top|long hard seat}}
* Dutch: {{t|nl|bank}}
* French: {{t|fr|banc}}
* German: {{t|de|Bank}}
* Italian: {{t|it|panca}}
* Spanish: {{t|es|banco}}
* Swedish: {{t|sv|bänk}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>chair</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>45</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|furniture}} A seat with legs and a back, for one person.
#: {{hyper|en|seat}}
#: {{mero|en|leg}}
#: {{cot|en|bench|sofa}}
# The person who leads a meeting.

====Translations====
{{trans-top|seat for one person}}
* Dutch: {{t|nl|stoel}}
* French: {{t|fr|chaise}}
* German: {{t|de|Stuhl}}
* Italian: {{t|it|sedia}}
* Spanish: {{t|es|silla}}
* Swedish: {{t|sv|stol}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>seat</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>46</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|politics}} A place in a parliament or a council.
# {{lb|en|furniture}} A piece of [[furniture]] made for sitting on.
# The part of a pair of trousers that is sat on.

====Hypernyms====
* {{sense|thing made for sitting on}} {{l|en|furniture}}

====Hyponyms====
* {{sense|thing made for sitting on}} {{l|en|chair}}, {{l|en|sofa}}

====Translations====
{{trans-top|thing to sit on}}
* French: {{t|fr|siège}}
* German: {{t|de|Sitz}}
* Italian: {{t|it|sedile}}
* Spanish: {{t|es|asiento}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>furniture</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>47</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|printing|dated}} Strips of wood or metal that hold type in place.
# The large movable things in a room, such as a table, a bed or a seat.

====Translations====
{{trans-top|movable things in a room}}
* French: {{t|fr|mobilier}}
* German: {{t|de|Möbel}}
* Italian: {{t|it|mobilia}}
* Spanish: {{t|es|mobiliario}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>leg</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>48</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|anatomy}} A limb on which a person or an animal walks.
# One stage of a journey or a race.
# {{lb|en|furniture}} A post that holds up a chair or a table.
#: {{hol|en|chair}}</text>
    </revision>
  </page>
  <page>
    <title>tree</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>49</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">==English==

===Noun===
{{en-noun}}

# {{lb|en|botany}} A tall plant with a woody trunk, branches and leaves.
#: {{mero|en|leaf}}
# {{lb|en|computing}} A structure in which each node but one has a single parent.

====Translations====
{{trans-top|tall woody plant}}
* French: {{t|fr|arbre}}
* German: {{t|de|Baum}}
* Italian: {{t|it|albero}}
* Spanish: {{t|es|árbol}}
{{trans-bottom}}</text>
    </revision>
  </page>
  <page>
    <title>day bed</title>
    <ns>0</ns>
    <id>50</id>
    <redirect title="daybed" />
    <revision>
      <id>50</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[daybed]]</text>
    </revision>
  </page>
  <page>
    <title>Thesaurus:small</title>
    <ns>110</ns>
    <id>51</id>
    <revision>
      <id>51</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{ws header}}

==English==

===Adjective===

===={{ws sense|en|of less than the usual size}}====

=====Synonyms=====
{{ws beginlist}}
{{ws|en|little}}
{{ws|en|tiny}}
{{ws endlist}}

=====Antonyms=====
{{ws beginlist}}
{{ws|en|huge}}
{{ws endlist}}</text>
    </revision>
  </page>
  <page>
    <title>Category:en:Printing</title>
    <ns>14</ns>
    <id>52</id>
    <revision>
      <id>52</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">English terms of the topic Printing.

[[Category:en:Publishing]]</text>
    </revision>
  </page>
  <page>
    <title>Category:en:Publishing</title>
    <ns>14</ns>
    <id>53</id>
    <revision>
      <id>53</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">English terms of the topic Publishing.

[[Category:en:Media]]</text>
    </revision>
  </page>
  <page>
    <title>Category:en:Internet</title>
    <ns>14</ns>
    <id>54</id>
    <revision>
      <id>54</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">English terms of the topic Internet.

[[Category:en:Computing]]</text>
    </revision>
  </page>
  <page>
    <title>Category:en:Furniture</title>
    <ns>14</ns>
    <id>55</id>
    <revision>
      <id>55</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">English terms of the topic Furniture.

[[Category:en:Home]]</text>
    </revision>
  </page>
  <page>
    <title>Category:en:Basketball</title>
    <ns>14</ns>
    <id>56</id>
    <revision>
      <id>56</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">English terms of the topic Basketball.

[[Category:en:Sports]]</text>
    </revision>
  </page>
  <page>
    <title>Category:en:Botany</title>
    <ns>14</ns>
    <id>57</id>
    <revision>
      <id>57</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">English terms of the topic Botany.

[[Category:en:Biology]]</text>
    </revision>
  </page>
  <page>
    <title>Category:en:Anatomy</title>
    <ns>14</ns>
    <id>58</id>
    <revision>
      <id>58</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">English terms of the topic Anatomy.

[[Category:en:Biology]]</text>
    </revision>
  </page>
  <page>
    <title>Category:en:Medicine</title>
    <ns>14</ns>
    <id>59</id>
    <revision>
      <id>59</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor><username>Lexweave</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">English terms of the topic Medicine.

[[Category:en:Biology]]</text>
    </revision>
  </page>
</mediawiki>
