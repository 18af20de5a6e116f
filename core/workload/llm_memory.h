#pragma once

#include "core/workload/gpu_memory.h"
#include "core/workload/language_model.h"

#include <QStringList>

// The memory of one GPU that runs or trains a language model. Text fields hold the values of the settings.

namespace jobfit {

struct InferenceRun {
    bool vllm = false;
    bool fp32 = false;
    QString quantization;
    double batch = 1;
    double promptTokens = 0;
    double newTokens = 0;
    double gpus = 1;
};

struct TrainingRun {
    QString method;
    QString precision;
    QString optimizer;
    double batch = 1;
    double tokens = 0;
    bool checkpointing = false;
    bool accumulation = false;
    bool eagerAttention = false;
    bool chunkedLoss = false;
    double loraRank = 0;
    QStringList loraTargets;
    double gpus = 1;
    bool fsdp = false;
};

/// All the weights, with `plainBytes` for each parameter that is not quantised.
double weightBytes(const LanguageModel& model, const QString& quantization, double plainBytes);

/// The KV cache once every sequence is complete.
double cacheBytes(const LanguageModel& model, const InferenceRun& run);

double trainedParameters(const LanguageModel& model, const TrainingRun& run);

/// For a model of an unknown family, these leave out all that does not follow from its number of parameters.
GpuMemory inferenceMemory(const LanguageModel& model, const InferenceRun& run);
GpuMemory trainingMemory(const LanguageModel& model, const TrainingRun& run);

} // namespace jobfit
