#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/workload/calculators.h"
#include "core/workload/llm_memory.h"
#include "core/workload/model_choice.h"

#include <cmath>

namespace jobfit {
namespace {

constexpr double tera = 1e12;
constexpr double giga = 1e9;
/// The share of a card's rated speed that training and prefill reach, and of its bandwidth that decoding does.
constexpr double arithmeticShare = 0.3;
constexpr double bandwidthShare = 0.6;
/// 32-bit arithmetic does not use the tensor cores that the rating is for.
constexpr double fp32Slowdown = 5;

double inGibibytes(double bytes) {
    return bytes / (gibibyte / Bytes(1));
}

/// Starting Python, and reading the weights from shared storage at 100 MB/s.
Duration loadingTime(double fileBytes) {
    return minute * 5 + secondsOf(fileBytes / 100e6);
}

void describeModel(Estimate& result, const LanguageModel& model, const QString& reason) {
    result.reasons[Resource::Vram] = reason;
    if (model.certainty == LanguageModel::Certainty::UnknownFamily) {
        result.figures.vram.kind = FigureKind::LowerBound;
        result.figures.vram.ranOut = true;
        result.reasons[Resource::Vram] = Tr::tr(
            "2 bytes a parameter in 16 bits and 4 in 32, and the same again for each gradient and optimizer state.");
        result.diagnostics.append(
            {Severity::Warning,
             "unknown-architecture",
             Field::Workload,
             Tr::tr("The architecture “%1” is unknown, so its %2 parameters are a rough count, and "
                    "activations and the KV cache are left out.")
                 .arg(model.type, countText(model.parameters())),
             Tr::tr("Headroom is at least 50%. Its number of parameters, such as 9B, gives a fuller estimate, and a "
                    "trial the real figure."),
             {},
             Resource::Vram});
    } else if (model.certainty == LanguageModel::Certainty::TypicalShape) {
        result.diagnostics.append({Severity::Note,
                                   "typical-shape",
                                   Field::Workload,
                                   Tr::tr("Activations and the KV cache are those of a typical model of this size."),
                                   Tr::tr("The model's config.json gives its own."),
                                   {},
                                   Resource::Vram});
    }
}

void checkLength(Estimate& result, const LanguageModel& model, double tokens) {
    if (model.family.learnedPositions && model.otherEmbeddings > 0 && tokens > model.otherEmbeddings) {
        result.diagnostics.append(
            {Severity::Warning, "sequence-too-long", Field::Workload,
             Tr::tr("%1 has positions for only about %2 tokens.").arg(model.name, countText(model.otherEmbeddings)),
             Tr::tr("Shorten the sequences.")});
    }
}

GpuWork inferenceWork(const LanguageModel& model, const InferenceRun& run, double prompts, const GpuMemory& memory) {
    // Each decoding step reads the weights and the cache once, for the whole batch.
    const double steps = std::ceil(prompts / run.batch) * run.newTokens;
    const double readShare = std::min(1.0, run.batch * model.activeParameters() / model.parameters());
    const double bytesRead = memory.bytes(MemoryPart::Weights) * readShare + cacheBytes(model, run);
    // transformers spreads layers over GPUs, which then take turns. It also steps through the layers in Python.
    const double turns = run.vllm ? 1 : run.gpus;
    const double secondsPerLayer = run.vllm ? 0.1e-3 : 1e-3;
    GpuWork work;
    work.teraflop = 2 * model.activeParameters() * prompts * (run.promptTokens + run.newTokens) / tera /
                    arithmeticShare * (run.fp32 ? fp32Slowdown : 1) * turns / run.gpus;
    work.gigabytesMoved = steps * bytesRead * turns / giga / bandwidthShare;
    work.least = secondsOf(steps * model.layers * secondsPerLayer);
    return work;
}

} // namespace

void calculateLlmInference(const Answers& answers, Estimate& result) {
    const LanguageModel model = languageModelOf(answers.text["model"]);
    const InferenceRun run{answers.is("engine", "vllm"),
                           answers.is("precision", "fp32"),
                           answers.is("quantization", "published") ? model.quantization : answers.text["quantization"],
                           answers["batch"],
                           answers["sequence_tokens"],
                           answers["new_tokens"],
                           answers["gpus"]};
    const GpuMemory memory = inferenceMemory(model, run);
    setGpuMemory(result, memory, model.parameters());
    describeModel(result, model,
                  Tr::tr("The weights, the KV cache of every sequence in the batch, and the work on the prompts."));
    if (model.certainty != LanguageModel::Certainty::UnknownFamily)
        result.values["cache_bytes"] = amountOf<Bytes>(cacheBytes(model, run)).count();
    checkLength(result, model, run.promptTokens + run.newTokens);
    result.shape.sharded = run.gpus > 1;
    result.gpu.bf16 = answers.is("precision", "bf16");
    result.gpu.fp8 = run.quantization == "fp8";

    const double fileBytes = weightBytes(model, model.quantization, 2);
    answers.numbers["model_file"] = inGibibytes(fileBytes);
    result.gpuWork = inferenceWork(model, run, answers["samples"], memory);
    result.gpuWork->startUp = loadingTime(fileBytes);
    result.reasons[Resource::Time] =
        Tr::tr("Loading the model, then one pass over it for each new token of each batch.");

    if (run.vllm && run.gpus > 1 && model.certainty == LanguageModel::Certainty::Exact &&
        std::fmod(model.heads, run.gpus) != 0) {
        result.diagnostics.append(
            {Severity::Error, "uneven-heads", Field::Workload,
             Tr::tr("vLLM cannot split %1 attention heads over %2 GPUs.").arg(model.heads).arg(run.gpus),
             Tr::tr("Use a number of GPUs that divides them.")});
    }
    if (run.vllm) {
        result.diagnostics.append(
            {Severity::Note, "vllm-fills-card", Field::Workload,
             Tr::tr("vLLM takes most of any card, so nvidia-smi will show more than this."),
             Tr::tr("Start it with --max-model-len %1, or it wants room for the model's longest sequence.")
                 .arg(qRound64(run.promptTokens + run.newTokens))});
    }
}

void calculateLlmTraining(const Answers& answers, Estimate& result) {
    const LanguageModel model = languageModelOf(answers.text["model"]);
    const TrainingRun run{answers.text["method"],
                          answers.text["precision"],
                          answers.text["optimizer"],
                          answers["batch"],
                          answers["sequence_tokens"],
                          answers.is("checkpointing", "true"),
                          answers.is("accumulation", "true"),
                          answers.is("attention", "eager"),
                          answers.is("loss", "chunked"),
                          answers["lora_rank"],
                          answers.text["lora_targets"].split(','),
                          answers["gpus"],
                          answers.is("sharding", "fsdp") && answers["gpus"] > 1};
    const bool isFull = run.method == "full";
    setGpuMemory(result, trainingMemory(model, run), model.parameters());
    describeModel(result, model,
                  Tr::tr("The fullest moment of a training step: the loss, the backward pass or the optimizer."));
    checkLength(result, model, run.tokens);
    if (!isFull && answers.text["lora_targets"].isEmpty()) {
        result.diagnostics.append({Severity::Error, "no-lora-targets", Field::Workload,
                                   Tr::tr("With no LoRA target, nothing is trained."),
                                   Tr::tr("Choose at least one; q and v are usual.")});
    }
    result.shape.sharded = run.fsdp;
    result.gpu.use = isFull ? GpuUse::Training : GpuUse::Light;
    result.gpu.bf16 = run.precision == "bf16";
    result.gpu.flashAttention = answers.is("attention", "flash") && run.precision != "fp32";

    const double fileBytes = weightBytes(model, model.quantization, 2);
    const TrainingCost cost = trainingCost(isFull ? run.precision : "fp32", run.optimizer);
    answers.numbers["model_file"] = inGibibytes(fileBytes);
    answers.numbers["checkpoint_file"] = inGibibytes(trainedParameters(model, run) * (cost.weight + cost.state));

    // Two operations a parameter forwards, two backwards, two for trained weights' gradients, and two to recompute.
    const double passes = 4 + (isFull ? 2 : 0) + (run.checkpointing ? 2 : 0);
    const double attention = model.layers * model.queryWidth() * run.tokens;
    const double slowdown = (run.method == "qlora" ? 1.3 : 1) * (run.precision == "fp32" ? fp32Slowdown : 1);
    const double tokens = answers["samples"] * answers["epochs"] * run.tokens;
    result.gpuWork = {passes * (model.activeParameters() + attention) * tokens * slowdown / arithmeticShare / tera /
                          (run.fsdp ? run.gpus : answers["busy_gpus"]),
                      0,
                      {},
                      loadingTime(fileBytes)};
    result.reasons[Resource::Time] =
        Tr::tr("%1 tokens in all, at 30% of the card's rated speed.").arg(countText(tokens));
}

} // namespace jobfit
