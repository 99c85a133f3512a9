"""Stands between the browser and a studio on loopback, and answers late, never, or not at all."""
import socket
import socketserver
import threading
import time


class Relay(socketserver.BaseRequestHandler):
    """The studio takes one request for each connection."""

    def handle(self):
        proxy = self.server
        try:
            start = self.request.recv(1 << 16)
            if not start:
                return
            fate = proxy.fate_of(start.split(b"\r\n")[0].decode())
            if fate == "hang":
                proxy.released.wait()
            with socket.create_connection(("127.0.0.1", proxy.studio_port)) as studio:
                studio.sendall(start)
                threading.Thread(target=self.pass_on, args=(studio,), daemon=True).start()
                answer = b"".join(iter(lambda: studio.recv(1 << 16), b""))
            time.sleep(proxy.delay if fate else 0)
            # An answer that is cut short, unlike one that never begins, is not asked for again by the browser itself.
            self.request.sendall(answer[:-1] if fate == "lose" else answer)
        except OSError:
            pass  # The page has been left, or the studio stopped.

    def pass_on(self, studio):
        try:
            while more := self.request.recv(1 << 16):
                studio.sendall(more)
        except OSError:
            pass  # The answer has come.


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, studio, delay):
        super().__init__(("127.0.0.1", 0), Relay)
        self.delay = delay
        self.follow(studio)
        self.released = threading.Event()
        self.faults = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def follow(self, studio):
        self.studio_port = int(studio.host.split(":")[1])
        self.address = f"http://127.0.0.1:{self.server_address[1]}/?code={studio.code}"

    def lose_answer(self, request):
        """The next such request is carried out, and the page is not told."""
        self.faults.append((request, "lose"))

    def hang(self, request):
        """The next such request is held until `released` is set."""
        self.faults.append((request, "hang"))

    def fate_of(self, line):
        for fault in self.faults:
            if line.startswith(fault[0]):
                self.faults.remove(fault)
                return fault[1]
        return "late" if " /api/" in line and " /api/picture" not in line else None

    def close(self):
        self.released.set()
        self.shutdown()
        self.server_close()
