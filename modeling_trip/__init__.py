"""Target-oriented dialogue. Importing this package registers its Auto classes and the `target-dialogue` task."""

import gc

# Importing torch and transformers makes no garbage, and looking for some takes a quarter of the time.
_was_collecting = gc.isenabled()
gc.disable()
try:
    from transformers import AutoConfig, AutoModel, AutoProcessor
    from transformers.pipelines import PIPELINE_REGISTRY

    from . import baselines
    from .brief import TopicRule
    from .catalogue import Catalogue
    from .configuration import TripBotConfig, TripGeneratorConfig, TripPlannerConfig
    from .control import PlanControl
    from .errors import InputError
    from .generator import TripBot, TripGenerator
    from .guarantee import TopicGuarantee
    from .pipeline import TargetDialoguePipeline
    from .planner import TripPlanner
    from .processing import TripBotProcessor, TripPlannerProcessor
    from .remote import ServerError
    from .sample import Plan, Sample, Step
    from .starter import DefaultModel
finally:
    if not gc.get_freeze_count():  # this pair counts all that is there as old, with no search through it
        gc.freeze()
        gc.unfreeze()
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
