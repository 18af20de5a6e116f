#include "core/workload/llm_memory.h"

#include <algorithm>

namespace jobfit {
namespace {

using Part = MemoryPart;

constexpr double halfBytes = 2;
constexpr double fullBytes = 4;
/// The allocator's cache, as a share of what is allocated and freed within a step.
constexpr double slackShare = 0.28;
/// cuBLAS's workspaces, and small buffers such as the rotary tables.
constexpr double workspaceBytes = 32e6;

bool hasShape(const LanguageModel& model) {
    return model.certainty != LanguageModel::Certainty::UnknownFamily;
}

double cacheAt(const LanguageModel& model, const InferenceRun& run, double tokens) {
    if (!hasShape(model))
        return 0;
    const double layerTokens =
        (model.layers - model.slidingLayers) * tokens + model.slidingLayers * std::min(tokens, model.slidingWindow);
    // vLLM keeps latent attention's cache compressed, and whole on every GPU. It splits any other by heads.
    double width = model.keyValueWidth() / (run.vllm ? std::min(run.gpus, model.cacheHeads) : run.gpus);
    if (run.vllm && model.latent)
        width = model.latent->cacheRank + model.latent->rotarySize;
    return run.batch * layerTokens * width * (run.fp32 ? fullBytes : halfBytes);
}

/// What one token holds while a layer's MLP works on it.
double prefillValues(const LanguageModel& model) {
    return 3 * model.activeMlpWidth() + 4 * model.hidden;
}

GpuMemory transformersMemory(const LanguageModel& model, const InferenceRun& run, const GpuMemory& weights) {
    const double valueBytes = run.fp32 ? fullBytes : halfBytes;
    const GpuMemory base = weights.plus(Part::Activations, workspaceBytes);
    const GpuMemory prefill =
        base.plus(Part::Cache, cacheAt(model, run, run.promptTokens))
            .plus(Part::Activations, run.batch * run.promptTokens * prefillValues(model) * valueBytes);
    // Sampling holds the last token's logits in 32 bits, a few times over.
    const GpuMemory decoding =
        base.plus(Part::Cache, cacheBytes(model, run)).plus(Part::Logits, run.batch * model.vocabulary * 4 * fullBytes);
    return largestOf({prefill, decoding}).withOverhead(weights, slackShare, false);
}

/// vLLM sizes itself with a dummy run of a full chunk and a full batch of samplings, whatever the real load.
GpuMemory vllmMemory(const LanguageModel& model, const InferenceRun& run, const GpuMemory& weights) {
    constexpr double chunkTokens = 16'384;
    constexpr double sampledSequences = 1024;
    constexpr double bytesPerSampledLogit = 15;
    constexpr double graphBytesPerLayer = 25e6;
    const double expertWorkspace = chunkTokens * model.activeExperts * halfBytes *
                                   (std::max(2 * model.expertWidth, model.hidden) + model.expertWidth);
    const GpuMemory base =
        weights.plus(Part::Cache, cacheBytes(model, run)).plus(Part::Activations, expertWorkspace / run.gpus);
    const GpuMemory prefill =
        base.plus(Part::Activations, chunkTokens / 2 * prefillValues(model) * halfBytes / run.gpus);
    const GpuMemory sampling = base.plus(Part::Logits, sampledSequences * model.vocabulary * bytesPerSampledLogit);
    return largestOf({prefill, sampling})
        .withOverhead(weights, 0, run.gpus > 1)
        .plus(Part::Context, model.layers * graphBytesPerLayer);
}

bool targets(const TrainingRun& run, const char* name) {
    return run.loraTargets.contains(QLatin1String(name));
}

/// The 16-bit values that one token leaves in one layer for the backward pass.
double savedValues(const LanguageModel& model, const TrainingRun& run) {
    // An RMSNorm works in 32 bits, and keeps its input and output. A fused LayerNorm keeps its input.
    const double norms = model.family.normsPerLayer * model.hidden * (model.family.layerNorm ? 1.5 : 4);
    const double attention = 4 * model.queryWidth() + (run.eagerAttention ? 3 * model.heads * run.tokens : 0);
    const double mlp = model.mlpMatrices() * model.activeMlpWidth();
    // A matrix keeps its input only if it is trained. An adapter keeps a dropout mask as well.
    double inputs = 2 * model.hidden + model.activeMlpWidth();
    if (run.method != "full") {
        const bool adaptsQkv = targets(run, "q") || targets(run, "k") || targets(run, "v");
        inputs = 1.3 * ((adaptsQkv ? model.hidden : 0) + (targets(run, "o") ? model.queryWidth() : 0) +
                        (targets(run, "mlp") ? inputs : 0));
    }
    return norms + attention + mlp + inputs;
}

struct StepMemory {
    /// Kept from the forward pass until the backward pass reaches them.
    double saved = 0;
    /// One layer's, with their gradients, while the backward pass is in it.
    double inLayer = 0;
    double loss = 0;
    double keptLogits = 0;
};

StepMemory stepMemory(const LanguageModel& model, const TrainingRun& run, const TrainingCost& cost) {
    if (!hasShape(model))
        return {};
    const double tokens = run.batch * run.tokens;
    // Around 4-bit layers the stream between them is kept in 32 bits, unless FSDP forces one type on all.
    const bool upcast = run.method == "qlora" && !run.fsdp;
    const double layer =
        tokens * savedValues(model, run) * halfBytes * std::max(cost.activationScale, upcast ? 1.5 : 1);
    const double boundary = tokens * model.hidden * (upcast || cost.weight == fullBytes ? fullBytes : halfBytes);
    const double logits = tokens * model.vocabulary;
    return {model.layers * (run.checkpointing ? boundary : layer), layer * (run.checkpointing ? 1.5 : 0.5),
            logits * (run.chunkedLoss ? 6 : 14), logits * (run.chunkedLoss ? halfBytes : fullBytes)};
}

} // namespace

double weightBytes(const LanguageModel& model, const QString& quantization, double plainBytes) {
    // Scales add a little to each format.
    constexpr double eightBitBytes = 1.01;
    constexpr double fourBitBytes = 0.53;
    const double all = model.parameters() + model.visionParameters;
    if (quantization == "none")
        return all * plainBytes;
    const bool expertsOnly = quantization == "mxfp4" && model.experts > 0;
    const double quantised = expertsOnly ? model.expertParameters() : model.parameters() - model.embeddingParameters();
    return quantised * (quantization.endsWith('8') ? eightBitBytes : fourBitBytes) + (all - quantised) * plainBytes;
}

double cacheBytes(const LanguageModel& model, const InferenceRun& run) {
    return cacheAt(model, run, run.promptTokens + run.newTokens);
}

double trainedParameters(const LanguageModel& model, const TrainingRun& run) {
    if (run.method == "full")
        return model.parameters();
    // An adapter has rank x (inputs + outputs) parameters.
    const auto adapter = [&](const char* name, double edges) { return targets(run, name) ? run.loraRank * edges : 0; };
    const double queries = model.hidden + model.queryWidth();
    const double keys = model.hidden + model.keyValueWidth() / 2;
    const double mlpEdges = (model.layers - model.expertLayers) * (model.hidden + model.mlpWidth) +
                            model.expertLayers * model.experts * (model.hidden + model.expertWidth);
    return model.layers * (adapter("q", queries) + adapter("k", keys) + adapter("v", keys) + adapter("o", queries)) +
           adapter("mlp", model.mlpMatrices() * mlpEdges) + adapter("head", model.hidden + model.vocabulary);
}

GpuMemory inferenceMemory(const LanguageModel& model, const InferenceRun& run) {
    const GpuMemory weights = GpuMemory().plus(
        Part::Weights, weightBytes(model, run.quantization, run.fp32 ? fullBytes : halfBytes) / run.gpus);
    if (!hasShape(model))
        return weights.withOverhead(weights, 0, run.vllm && run.gpus > 1);
    return run.vllm ? vllmMemory(model, run, weights) : transformersMemory(model, run, weights);
}

GpuMemory trainingMemory(const LanguageModel& model, const TrainingRun& run) {
    const bool isFull = run.method == "full";
    const TrainingCost cost = trainingCost(run.precision, run.optimizer);
    // Adapters are trained in 32 bits, over frozen weights that need no 32-bit copy.
    const TrainingCost trainedCost = isFull ? cost : trainingCost("fp32", run.optimizer);
    const double trained = trainedParameters(model, run);
    const double frozen = isFull ? 0
                                 : weightBytes(model, run.method == "qlora" ? "nf4" : "none",
                                               run.precision == "fp32" ? fullBytes : halfBytes);
    const double weights = frozen + trained * trainedCost.weight;
    const double shards = run.fsdp ? run.gpus : 1;
    const double gradients = trained * trainedCost.gradient / shards;

    GpuMemory resident =
        GpuMemory().plus(Part::Weights, weights / shards).plus(Part::Optimizer, trained * trainedCost.state / shards);
    // Plain data parallelism keeps a second copy of the gradients, in buckets for averaging.
    if (run.gpus > 1 && !run.fsdp)
        resident = resident.plus(Part::Gradients, gradients);
    GpuMemory working = resident.plus(Part::Activations, hasShape(model) ? workspaceBytes : 0);
    // FSDP gathers the embeddings, the layer at work and the next one.
    if (shards > 1)
        working = working.plus(Part::Weights, model.embeddingParameters() * halfBytes + 2 * weights / model.layers);
    if (isFull && !run.checkpointing)
        working = working.plus(Part::Weights, trained * cost.cast / shards);

    const StepMemory step = stepMemory(model, run, cost);
    const GpuMemory forward =
        working.plus(Part::Gradients, run.accumulation ? gradients : 0).plus(Part::Activations, step.saved);
    const GpuMemory peak = largestOf({
        forward.plus(Part::Logits, step.loss),
        forward.plus(Part::Activations, step.inLayer).plus(Part::Logits, step.keptLogits),
        working.plus(Part::Gradients, gradients).plus(Part::Activations, step.inLayer),
        resident.plus(Part::Gradients, gradients).plus(Part::Optimizer, trained * trainedCost.temporary / shards),
    });
    return peak.withOverhead(resident, slackShare, run.gpus > 1);
}

} // namespace jobfit
