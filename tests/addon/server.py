"""A Lexweave server that can be killed and started again on the same folder and port."""

import shutil
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil

from lexweave.feedback.folder import Feedback
from lexweave.pipeline.refresh import refresh
from lexweave.rdf.vocabulary import PREFIXES
from tests.addon.waiting import eventually
from tests.web.serving import serving

DECLARATIONS = "".join(f"PREFIX {prefix}: <{namespace}>\n" for prefix, namespace in PREFIXES.items())


class Server(ExitStack):
    def __init__(self, data, port=0):
        super().__init__()
        self.data, self.port = data, port

    @classmethod
    def on_copy(cls, data, folder, port=0):
        return cls(shutil.copytree(data, folder / "data", symlinks=True), port)

    def start(self, *options):
        self.running = self.enter_context(serving(self.data, *options, port=self.port))
        self.url, self.client = self.running.url, self.running.client
        return self

    def kill(self):
        """Kill the server and all that it has started, as a power cut would."""
        for process in [self.running.process, *self.running.descendants()]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.close()

    def refresh(self):
        assert refresh(self.data)

    def refresh_when_told(self, revision):
        eventually(lambda: revision in self.stored_revisions())
        self.refresh()

    def stored_revisions(self):
        feedback = Feedback(self.data)
        return [each.id for name in feedback.lexicons() for each in feedback.of(name).revisions()]

    def votes(self):
        return Feedback(self.data).votes.find()

    def notify(self, title, revision, **more):
        return self.client.post("/api/edits", json={"title": title, "revision": revision, **more})

    def vote(self, word, pos, candidate, installation, network=None, method="POST"):
        """Vote as the contributor with a number. The server believes a proxy on loopback about the address."""
        vote = {"word": word, "pos": pos, "candidate": candidate, "installation": f"installation-{installation}"}
        address = f"192.0.2.{installation if network is None else network}"
        return self.client.request(method, "/api/rejections", json=vote, headers={"X-Forwarded-For": address})

    def candidates(self, title):
        entries = self.client.get("/api/candidates", params={"title": title}).json()["entries"]
        return [candidate for entry in entries for candidate in entry["candidates"]]

    def suggested(self, title):
        return [candidate["word"] for candidate in self.candidates(title)]

    def select(self, word, variables, pattern, order="?number ?word"):
        entry = f'?entry rdfs:label ?label FILTER(STR(?label) = "{word}")'
        query = f"{DECLARATIONS} SELECT {variables} {{ {entry} {pattern} }} ORDER BY {order}"
        answer = self.running.sparql(query, "application/sparql-results+json").raise_for_status().json()
        return [tuple(row[name]["value"] for name in answer["head"]["vars"]) for row in answer["results"]["bindings"]]

    def stated(self, word):
        """Give the sense number and page of each synonym that editors have listed."""
        pattern = """?entry ontolex:sense [ dbnary:senseNumber ?number ; dbnary:synonym ?page ]
            BIND(REPLACE(STRAFTER(STRAFTER(STR(?page), "8000/"), "/"), "_", " ") AS ?word)"""
        return self.select(word, "?number ?word", pattern)

    def linked(self, word):
        """Give the sense number and target word of each synonym link between senses."""
        pattern = """?entry ontolex:sense ?sense . ?sense dbnary:senseNumber ?number .
            [] vartrans:source ?sense ; vartrans:category lexinfo:synonym ;
                vartrans:target/^ontolex:sense/rdfs:label ?word"""
        return self.select(word, "?number ?word", pattern)

    def ranked(self, word):
        """Give the published candidates, which must have the ranks 1, 2, 3..."""
        pattern = "[] a lw:SynonymCandidate ; vartrans:source ?entry ; lw:rank ?rank ; vartrans:target/rdfs:label ?word"
        rows = self.select(word, "?rank ?word", pattern, order="?rank")
        assert [int(rank) for rank, _ in rows] == list(range(1, len(rows) + 1))
        return [word for _, word in rows]

    def revision(self, word):
        [(address,)] = self.select(word, "DISTINCT ?source", "?entry ^dbnary:describes/prov:wasDerivedFrom ?source")
        return address


@contextmanager
def recording(port=0, status=502, headers=(), body=b"<h1>Bad gateway</h1>"):
    """Give every request the same answer, by default a proxy's error page. Yield the requests' headers and bodies."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.headers, self.rfile.read(int(self.headers.get("Content-Length", 0)))))
            self.send_response(status)
            for name, value in dict(headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    requests = []
    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as stub:
        threading.Thread(target=stub.serve_forever, args=[0.02]).start()
        try:
            yield requests
        finally:
            stub.shutdown()
