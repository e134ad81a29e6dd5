"""Bots on a server, as an ordinary controller."""

import ssl
import time
import warnings
from contextlib import ExitStack, suppress
from http import HTTPStatus
from itertools import count
from pathlib import Path
from typing import Literal, Self, TypeVar

from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus, InvalidURI
from websockets.sync.client import ClientConnection, connect

from gankai.bots.orders import Order
from gankai.bots.params.profile import DEFAULT_PROFILE, Profile, load_profile
from gankai.errors import InputError, Problem
from gankai.game import BOT, NOBODY, Command, Description, Observation, Team
from gankai.game.copying import observation_showing
from gankai.server import from_wire, limits, messages, tls, to_wire
from gankai.server.diffing import changes_between
from gankai.server.encoding import UNREADABLE, decode_reply, encode
from gankai.server.orders import order_from_wire
from gankai.server.refusals import ErrorCode
from gankai.server.wire_types import Message
from gankai.server.wire_values import bounded, if_known

_Answer = TypeVar("_Answer", bound=Message)

_FIRST_WAIT, _MAX_WAIT = 0.02, 0.25
_CLOSE_SECONDS = 1.0


class _RetryError(Exception):
    """The server said to try again."""


class RemoteBots:
    """`Bots` on a server. It plays in lockstep: `step` waits for the answer.

    If the connection fails it connects again and resumes, and raises ConnectionError after
    `patience` seconds. What the server refuses raises InputError, and a failure of the bots
    themselves, such as a leaf that throws, raises RuntimeError.
    """

    def __init__(
        self,
        url: str,
        description: Description,
        team: Team,
        profile: Profile | str = DEFAULT_PROFILE,
        *,
        seed: int = 0,
        seat: str = BOT,
        token: str | None = None,
        resume: str | None = None,
        label: str | None = None,
        patience: float = 10.0,
        ca_file: Path | str | None = None,
        changes: bool = True,
        encoding: Literal["msgpack", "json"] = "msgpack",
    ) -> None:
        if encoding not in ("msgpack", "json"):
            raise InputError(Problem(f"there is no encoding {encoding!r}", "Use msgpack or json."))
        self.resume = resume
        """The newest resume state. With it, another `RemoteBots` takes this match over."""
        self.adapted = False
        """Whether a warm match has adapted, for the game to disclose."""
        self.reasons: list[messages.WireReason] | None = None
        """Set it to a list, and the reason for each decision is added to that."""
        self.patience = patience
        self.reconnections = -1
        self._url = url
        self._tls = tls.client_context(url, ca_file)
        self._headers = {"Authorization": f"Bearer {token}"} if token else None
        self._opening = messages.Open(
            version=messages.VERSION,
            description=description,
            team=team,
            profile=_spec(profile),
            seed=seed,
            seat=seat,
            lockstep=True,
            label=label,
        )
        self._socket: ClientConnection | None = None
        self._open = ExitStack()
        self._ids = count()
        self._is_packed = encoding == "msgpack"
        self._prefers_changes, self._server_takes_changes = changes, False
        self._baseline: tuple[int, Observation] | None = None
        """The last observation that was answered on this connection, after its id."""
        self._request(None, messages.Opened)

    def step(self, observation: Observation) -> list[Command]:
        """Sends the observation, waits for the answer, and returns its commands."""
        answer = self._request(observation, messages.Commands)
        if self._prefers_changes and self._server_takes_changes and answer.id is not None:
            # The game may go on to use its lists for the next observation.
            units, shots = list(observation.units), list(observation.shots)
            self._baseline = answer.id, observation_showing(observation, units, shots, [], [])
        if self.reasons is not None:
            self.reasons += answer.reasons or ()
        return [from_wire.command(command) for command in answer.commands]

    def set_profile(self, profile: Profile | str, hero: int | None = None) -> None:
        """Changes how one hero plays, or with no `hero` the whole team."""
        self._request(messages.ProfileMessage(profile=_spec(profile), hero=hero), messages.Ok)

    def set_level(self, hero: int, skill: float) -> None:
        """Gives the level of a hero's player, from 0 to 1, at which bots then play that hero."""
        self._request(messages.Level(hero=hero, skill=skill), messages.Ok)

    def favour(self, hero: int) -> None:
        """Names the hero, of either team, whose player a warm match is for."""
        self._request(messages.Favour(hero=hero), messages.Ok)

    def set_win_chance(self, chance: float | None) -> None:
        """Gives the game's own chance, from 0 to 1, that this team wins. None withdraws it."""
        self._request(messages.WinChance(value=chance), messages.Ok)

    def skill(self, hero: int | None = None) -> float | None:
        """The level at which the team or one hero is played, as `Bots.skill` gives it."""
        return self._request(messages.Inspect(hero=hero), messages.Inspection).skill

    def orders(self) -> dict[int, Order]:
        """The order in force for each hero that has one, in the game's units."""
        in_force = self._request(messages.Inspect(), messages.Inspection).orders
        return {order.hero: order_from_wire(order) for order in in_force}

    def resume_state(self) -> str:
        """The state as it is now, to give to another `RemoteBots` as `resume=`."""
        return self._request(messages.Inspect(), messages.Inspection).resume

    def listen(self, on: bool) -> None:
        """Starts or stops asking the server for the reasons behind decisions."""
        self.reasons = (self.reasons or []) if on else None

    def take_reasons(self) -> list[messages.WireReason]:
        """Returns the reasons received since the last call, and forgets them."""
        taken = self.reasons or []
        if taken:
            self.reasons = []
        return taken

    def give(self, hero: int, order: Order) -> None:
        """Gives a hero an order, in place of any of the same kind that was given this way."""
        sent = messages.OrderMessage(
            hero=hero,
            kind=order.kind,
            until=bounded(order.until),
            reason=order.reason,
            priority=order.priority,
            x=if_known(order.x),
            y=if_known(order.y),
            radius=if_known(order.radius),
            target=None if order.target == NOBODY else order.target,
            lane=order.lane,
            changes=dict(order.changes),
        )
        self._request(sent, messages.Ok)

    def close(self, winner: Team | None = None) -> None:
        """Ends the match. It never connects again just for that."""
        if self._socket is not None:
            with suppress(OSError, ConnectionClosed, _RetryError):
                sent = messages.Close(winner=winner)
                deadline = time.monotonic() + self.patience
                self._exchange(sent, messages.Closed, deadline)
            self._disconnect()

    def match_ended(self, winner: Team | None) -> None:
        """A `Match` calls this."""
        self.close(winner)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _request(
        self, request: messages.Request | Observation | None, kind: type[_Answer]
    ) -> _Answer:
        """With no request, it only connects."""
        deadline = time.monotonic() + self.patience
        wait = _FIRST_WAIT
        while True:
            try:
                if self._socket is None:
                    self._socket = self._connect(deadline)
                    if request is None:
                        return self._open_match(kind, deadline)
                    self._open_match(messages.Opened, deadline)
                assert request is not None
                sent = self._observed(request) if isinstance(request, Observation) else request
                return self._exchange(sent, kind, deadline)
            except (OSError, ConnectionClosed, InvalidHandshake, _RetryError) as error:
                self._disconnect()
                if time.monotonic() + wait > deadline:
                    cause = f"no answer from {self._url} in {self.patience:g} s: {error}"
                    raise ConnectionError(cause) from error
            time.sleep(wait)
            wait = min(2 * wait, _MAX_WAIT)

    def _observed(self, observation: Observation) -> messages.Observed:
        """The message for it. Unless that is answered, the next one is whole."""
        baseline, self._baseline = self._baseline, None
        changes = baseline and changes_between(baseline[1], observation, since=baseline[0])
        sent = changes or to_wire.observation(observation)
        sent.reasons = self.reasons is not None or None
        return sent

    def _open_match(self, kind: type[_Answer], deadline: float) -> _Answer:
        try:
            return self._exchange(replace(self._opening, resume=self.resume), kind, deadline)
        except BaseException:
            self._disconnect()
            raise

    def _connect(self, deadline: float) -> ClientConnection:
        try:
            connecting = connect(
                self._url,
                ssl=self._tls,
                additional_headers=self._headers,
                compression=None,
                proxy=None,
                open_timeout=max(deadline - time.monotonic(), _FIRST_WAIT),
                close_timeout=_CLOSE_SECONDS,
                max_size=None,
            )
            socket = self._open.enter_context(connecting)
        except ssl.SSLCertVerificationError as error:
            raise tls.unverified(error, self._url) from None
        except InvalidURI:
            fix = "Write it as ws://HOST:PORT/."
            raise InputError(Problem("is not a server's address", fix, place=self._url)) from None
        except InvalidStatus as error:
            response = error.response
            if response.status_code >= 500:
                raise
            said = response.body[:200].decode(errors="replace").strip()
            if response.status_code == HTTPStatus.UNAUTHORIZED:
                said = "Pass the server's token as `token=`."
            cause = f"answered HTTP {response.status_code}"
            raise InputError(Problem(cause, said, place=self._url)) from None
        self.reconnections += 1
        return socket

    def _exchange(self, request: messages.Request, kind: type[_Answer], deadline: float) -> _Answer:
        socket = self._socket
        assert socket is not None
        request.id = next(self._ids)
        self._send(socket, request)
        repeated = False
        while True:
            data = socket.recv(max(deadline - time.monotonic(), 0), decode=False)
            try:
                reply = decode_reply(data)
            except UNREADABLE:
                continue  # A newer server may send types that this client does not know.
            self.resume = getattr(reply, "resume", None) or self.resume
            self.adapted |= bool(getattr(reply, "adapted", None))
            if isinstance(reply, messages.Opened):
                self._server_takes_changes = bool(reply.changes)
            if isinstance(reply, messages.Notice):
                warnings.warn(f"{self._url}: {reply.message}", stacklevel=4)
            elif isinstance(reply, messages.Error) and reply.fatal:
                self._disconnect()
                raise self._failure(reply)
            elif reply.id not in (None, request.id):
                continue  # It answers a call that was interrupted, as by Ctrl-C.
            elif isinstance(reply, kind):
                return reply
            elif isinstance(reply, messages.Error):
                if repeated or (reply.code, reply.field) != (ErrorCode.OUT_OF_ORDER.value, "time"):
                    raise self._failure(reply)
                repeated = True
                self._send(socket, request)  # Confirms a rewind, which `Bots` would take.

    def _send(self, socket: ClientConnection, request: messages.Request) -> None:
        data = encode(request, self._is_packed)
        if len(data) > limits.MESSAGE_BYTES:
            # The server would hang up without a word, each time that it was sent again.
            cause = f"takes messages of up to {limits.MESSAGE_BYTES:,} bytes, not {len(data):,}"
            raise InputError(Problem(cause, place=self._url))
        # If the server has said goodbye, its last message holds the newest resume state.
        with suppress(ConnectionClosed):
            socket.send(data, text=not self._is_packed)

    def _failure(self, error: messages.Error) -> Exception:
        if error.code == ErrorCode.INTERNAL.value:
            # New bots would hide the failure, and then most likely repeat it.
            return RuntimeError(f"{self._url}: {error.message}")
        if error.retry:
            return _RetryError(error.message)
        return InputError(Problem(error.message, place=self._url))

    def _disconnect(self) -> None:
        self._socket = self._baseline = None
        self._open.close()


def _spec(profile: Profile | str) -> str:
    """A profile travels by its name, so its name must say all that it holds."""
    if isinstance(profile, str):
        return profile
    with suppress(InputError):
        if load_profile(profile.name, files=False) == profile:
            return profile.name
    cause = f"the profile '{profile.name}' exists only in this process"
    fix = "Give a spec such as 'hard,flee.health=0.4', or name one in the server's --content."
    raise InputError(Problem(cause, fix))
