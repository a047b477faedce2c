"""A real mail server on loopback."""

import asyncio
import socket
import threading
from email import message_from_bytes, policy

from aiosmtpd.smtp import SMTP, AuthResult


class MailServer:
    """It holds its port from the first, and refuses connections until it is started.

    `starttls` and `implicit_tls` take an SSL context. With a `password`, it insists on a sign-in.
    """

    def __init__(self, *, starttls=None, implicit_tls=None, password=None):
        self._starttls, self._implicit_tls, self._password = starttls, implicit_tls, password
        self.messages, self.recipients, self.logins = [], [], []
        # By address, what to answer in place of "250 OK".
        self.sender_answers, self.recipient_answers, self.data_answers = {}, {}, {}
        self._socket = socket.socket()
        self._socket.bind(("127.0.0.1", 0))
        self.port = self._socket.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = None

    def start(self):
        listening = self._loop.create_server(
            self._session, sock=self._socket, ssl=self._implicit_tls
        )
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        return self

    def close(self):
        asyncio.run_coroutine_threadsafe(self._finish(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._socket.close()

    @property
    def subjects(self):
        return [message["Subject"] for message in self.messages]

    async def _finish(self):
        if self._server:
            self._server.close()
        sessions = asyncio.all_tasks() - {asyncio.current_task()}
        for session in sessions:
            session.cancel()
        await asyncio.gather(*sessions, return_exceptions=True)

    def _session(self):
        return SMTP(
            self,
            hostname="localhost",
            tls_context=self._starttls,
            require_starttls=bool(self._starttls),
            authenticator=self._log_in,
            auth_require_tls=False,
        )

    def _log_in(self, server, session, envelope, mechanism, credentials):
        self.logins.append((credentials.login.decode(), credentials.password.decode()))
        return AuthResult(success=self._password in (None, self.logins[-1][1]), handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        if self._password and not session.authenticated:
            return "530 Sign in first"
        if address not in self.sender_answers:
            envelope.mail_from = address
        return self.sender_answers.get(address, "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address not in self.recipient_answers:
            envelope.rcpt_tos.append(address)
        return self.recipient_answers.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        (address,) = envelope.rcpt_tos
        if address not in self.data_answers:
            self.recipients.append(address)
            self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.data_answers.get(address, "250 OK")
