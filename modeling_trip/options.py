"""The options of each stage. The command line makes its flags from them, so this file imports no model."""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue

STARTER = "starter"  # the name of the model that ships with the package
MAX_NAME_TOKENS = 32  # of an action or a topic, in a path of word pieces


def is_starter(model: object) -> bool:
    """ "starter" is the starter, unless a folder here has that name."""
    return model == STARTER and not Path(STARTER).is_dir()


class SearchOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    num_beams: int = Field(3, ge=1, description="Beams in each direction.")
    agreement_weight: float = Field(1.0, ge=0, description="λ of Eq. 13; 0 turns the reranking off.")
    length_penalty: float = Field(1.0, description="A path's log-probability is divided by length ** this.")
    constrain: bool = Field(True, description="Hold every path to the target; for tcp and kers, to the known names.")
    rank: Literal["backward", "forward"] | None = Field(
        None, description="The direction whose best path is the plan: backward, if the model has it."
    )
    return_candidates: bool = Field(False, description="Return the paths of both directions with their scores.")


class PlanOptions(SearchOptions):
    max_turns: int | None = Field(None, ge=1, description="Come to the target by this turn of the system's.")
    live_rules: bool = Field(True, description="Off: the bot listens for nothing, and the steps are the planner's own.")


class BriefOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    instructions: str | None = Field(
        None, max_length=20_000, description="For a chat model: who the bot is, its tone, and the shop's policies."
    )
    guidance: bool = False  # return the brief as an instruction for the caller's own chat model


class PromptSettings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    max_prompt_tokens: int = Field(ge=32, description="The longest prompt.")
    max_facts: int | None = Field(ge=0, description="Facts in a prompt. Unset: all that fit.")
    min_fact_probability: float = Field(ge=0, le=1, description="Leave out facts less likely to be stated.")
    max_utterances: int | None = Field(ge=0, description="Latest utterances in a prompt. Unset: all that fit.")
    max_earlier_tokens: int | None = Field(ge=1, description="Tokens kept of each utterance before the last.")
    max_plan_steps: int | None = Field(ge=1, description="Steps of the plan in a prompt. Unset: all.")
    guide: Literal["plan", "step", "topic-facts", "target", "brief"] = Field(
        "plan",
        description="What of the plan a prompt shows. The baselines see its step, its topic's facts, or none. "
        "brief is the starter's form, which adds the catalogue's answer.",
    )


class ReplySettings(BaseModel):
    """The options that a recipe, a checkpoint or a flag may set."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    guarantee: bool = Field(
        True, description="Keep to the facts, name the topic that is due, and keep the target back."
    )
    max_new_tokens: int = Field(80, ge=1, description="The longest reply.")
    end_penalty: float = Field(0.0, description="Taken from the end token's score; more gives longer replies.")
    copy_bonus: float = Field(0.0, ge=0, description="Added to the scores of tokens that copy the topic or a fact.")
    lead_bonus: float = Field(0.0, ge=0, description="Added again for the target, and for the link to a new topic.")
    invention_penalty: float = Field(0.0, ge=0, description="Taken from names and numbers that the prompt lacks.")
    do_sample: bool = Field(False, description="Sample, where the default is greedy search.")
    temperature: float | None = Field(None, gt=0, description="As in transformers' generate.")
    top_k: int | None = Field(None, ge=0, description="As in transformers' generate.")
    top_p: float | None = Field(None, gt=0, le=1, description="As in transformers' generate.")
    repetition_penalty: float | None = Field(None, gt=0, description="As in generate, over the reply alone.")
    no_repeat_ngram_size: int | None = Field(None, ge=0, description="As in generate, over the reply alone.")
    control_step_size: float = Field(0.0, ge=0, description="α of Eq. 18; 0 turns plan control off.")
    control_updates: int = Field(1, ge=1, description="Gradient steps of plan control at each token.")
    control_variant: Literal["paper", "released"] = Field(
        "paper", description="Plan control as in the paper's equations, or as in its authors' code."
    )


class ServerOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    generator_model: str | None = Field(None, description="With a server: the model to ask it for.")
    timeout: float = Field(60.0, gt=0, description="With a server: seconds that one request may take.")
    retries: int = Field(3, ge=0, description="With a server: more tries after a failed request.")
    reasks: int = Field(2, ge=0, description="With a server: more tries for a reply that breaks the guarantee.")
    concurrency: int = Field(8, ge=1, description="With a server: requests at a time.")
    extra_body: Annotated[
        dict[str, JsonValue], BeforeValidator(lambda given: json.loads(given) if isinstance(given, str) else given)
    ] = Field({}, description="With a server: more fields for each request, as a JSON object; null leaves one out.")
