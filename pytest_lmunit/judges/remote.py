"""What every judge behind a server has."""

from typing import Any

from pytest_lmunit.llm.client import Client
from pytest_lmunit.model.judgment import JudgeIdentity, JudgeRequest
from pytest_lmunit.model.services import JudgeSpec


class RemoteJudge:
    def __init__(
        self, spec: JudgeSpec, client: Client, concurrency: int, prompt_version: str, sampling: dict[str, Any]
    ) -> None:
        self.spec = spec
        self.client = client
        self.meter = client.meter
        self.concurrency = concurrency
        self.identity = JudgeIdentity(
            backend=spec.backend,
            model=spec.model,
            prompt_version=prompt_version,
            sampling={name: value for name, value in sampling.items() if value is not None} | spec.extra_body,
            endpoint=client.endpoint.address,
        )

    def admit(self, request: JudgeRequest) -> None:
        self.client.prepare()

    async def aclose(self) -> None:
        await self.client.aclose()
