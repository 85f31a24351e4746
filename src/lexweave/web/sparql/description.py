"""The endpoint's SPARQL 1.1 Service Description."""

#: A query that gives it, so that it is negotiated and written like any other graph. IRIs are relative to the base IRI.
DESCRIPTION = """
PREFIX sd: <http://www.w3.org/ns/sparql-service-description#>
PREFIX format: <http://www.w3.org/ns/formats/>
CONSTRUCT {
  <sparql> a sd:Service ;
    sd:endpoint <sparql> ;
    sd:supportedLanguage sd:SPARQL11Query ;
    sd:resultFormat format:SPARQL_Results_JSON, format:SPARQL_Results_XML, format:SPARQL_Results_CSV,
      format:SPARQL_Results_TSV, format:Turtle, format:N-Triples, format:RDF_XML, format:JSON-LD ;
    sd:defaultDataset <sparql#dataset> .
  <sparql#dataset> a sd:Dataset ; sd:defaultGraph <sparql#graph> .
  <sparql#graph> a sd:Graph ; rdfs:seeAlso <.well-known/void> .
} WHERE {}
"""
