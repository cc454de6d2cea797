"""Enough of an editor to drive debugpy: the Debug Adapter Protocol, over loopback."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack

PATIENCE = 240


class DebugClient(ExitStack):
    """We listen and the program connects, as under VS Code's launcher."""

    def __init__(self, folder, arguments):
        super().__init__()
        self.folder, self.arguments, self.sent = folder, arguments, 0

    def start(self, file, line):
        server = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        server.settimeout(PATIENCE)
        address = f"127.0.0.1:{server.getsockname()[1]}"
        debugpy = [sys.executable, "-m", "debugpy", "--connect", address, "--wait-for-client"]
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
        self.program = subprocess.Popen(
            [*debugpy, *self.arguments],
            cwd=self.folder,
            env={**inherited, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.enter_context(self.program)
        self.callback(self.program.kill)
        connection = self.enter_context(server.accept()[0])
        connection.settimeout(PATIENCE)
        self.stream = self.enter_context(connection.makefile("rwb"))
        self.ask("initialize", adapterID="test", pathFormat="path", linesStartAt1=True)
        self.ask("attach")
        self.ask("setBreakpoints", source={"path": str(file)}, breakpoints=[{"line": line}])
        self.send("configurationDone")

    def await_stop(self):
        """The thread that has stopped, and its innermost frame."""
        thread = self.receive(event="stopped")["body"]["threadId"]
        return thread, self.ask("stackTrace", threadId=thread)["stackFrames"][0]

    def finish(self, file, thread):
        """Clear the breakpoint, run to the end, and return what was printed."""
        self.ask("setBreakpoints", source={"path": str(file)}, breakpoints=[])
        self.send("continue", threadId=thread)
        return self.program.communicate(timeout=PATIENCE)[0]

    def ask(self, command, **arguments):
        self.send(command, **arguments)
        response = self.receive(request_seq=self.sent)
        assert response["success"], response
        return response.get("body")

    def send(self, command, **arguments):
        self.sent += 1
        request = {"seq": self.sent, "type": "request", "command": command, "arguments": arguments}
        data = json.dumps(request).encode()
        self.stream.write(b"Content-Length: %d\r\n\r\n%s" % (len(data), data))
        self.stream.flush()

    def receive(self, **fields):
        """The next message that has these fields."""
        while header := self.stream.readline():
            self.stream.readline()
            message = json.loads(self.stream.read(int(header.split()[1])))
            if fields.items() <= message.items():
                return message
        raise AssertionError(f"The program ended before {fields}:\n{self.program.stdout.read()}")
