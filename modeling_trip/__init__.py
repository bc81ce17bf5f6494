"""Target-oriented dialogue. Importing this package registers its Auto classes and the `target-dialogue` task."""

import gc
from pathlib import Path

# In a clone, `pipelines/` and `dataset_scripts/` stand beside this folder. An install puts them inside it.
if not Path(__file__).with_name("pipelines").is_dir():
    __path__.append(str(Path(__file__).parents[1]))

# Importing torch and transformers makes no garbage, and looking for some takes a tenth of the time.
_was_collecting = gc.isenabled()
gc.disable()
try:
    from transformers import AutoConfig, AutoModel, AutoProcessor
    from transformers.pipelines import PIPELINE_REGISTRY

    from . import baselines
    from .bot import TripBot
    from .configuration import TripBotConfig, TripGeneratorConfig, TripPlannerConfig
    from .data.samples import Plan, Sample, Step
    from .errors import InputError, ServerError
    from .knowledge.catalogue import Catalogue
    from .pipeline import TargetDialoguePipeline
    from .planner.model import TripPlanner
    from .processing import TripBotProcessor, TripPlannerProcessor
    from .replies.brief import TopicRule
    from .replies.generator import TripGenerator
    from .replies.plan_control import PlanControl
    from .replies.topic_guarantee import TopicGuarantee
    from .starter import DefaultModel
finally:
    if _was_collecting:
        gc.enable()

__all__ = [
    "Catalogue",
    "InputError",
    "Plan",
    "PlanControl",
    "Sample",
    "ServerError",
    "Step",
    "TargetDialoguePipeline",
    "TopicGuarantee",
    "TopicRule",
    "TripBot",
    "TripBotConfig",
    "TripBotProcessor",
    "TripGenerator",
    "TripGeneratorConfig",
    "TripPlanner",
    "TripPlannerConfig",
    "TripPlannerProcessor",
    "baselines",
]

for _model, _processor in ((TripPlanner, TripPlannerProcessor), (TripBot, TripBotProcessor)):
    AutoConfig.register(_model.config_class.model_type, _model.config_class)
    AutoModel.register(_model.config_class, _model)
    AutoProcessor.register(_model.config_class, _processor)
PIPELINE_REGISTRY.register_pipeline(
    "target-dialogue", TargetDialoguePipeline, pt_model=AutoModel, default=DefaultModel(model=None), type="text"
)
