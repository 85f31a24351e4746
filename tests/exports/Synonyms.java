import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeSet;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Reads a synonyms file as Solr and Elasticsearch do, and prints on a line the tokens that each query becomes. */
public class Synonyms {
    public static void main(String[] arguments) throws Exception {
        var analyzer = new StandardAnalyzer();
        var parser = new SolrSynonymParser(true, true, analyzer);
        parser.parse(Files.newBufferedReader(Path.of(arguments[0])));
        var synonyms = parser.build();
        for (int place = 1; place < arguments.length; place++) {
            var tokens = new TreeSet<String>();
            try (var stream = new SynonymGraphFilter(analyzer.tokenStream("", arguments[place]), synonyms, true)) {
                var term = stream.addAttribute(CharTermAttribute.class);
                for (stream.reset(); stream.incrementToken(); ) tokens.add(term.toString());
                stream.end();
            }
            System.out.println(String.join(" ", tokens));
        }
    }
}
