#include "core/workload/calculators.h"

namespace jobfit {

QStringList calculatorSettings(Calculator calculator) {
    switch (calculator) {
    case Calculator::LlmInference: return {"model", "engine", "precision", "quantization", "batch", "sequence_tokens"};
    case Calculator::LlmTraining:
        return {"model", "method", "precision", "optimizer", "batch", "sequence_tokens", "samples", "epochs"};
    case Calculator::ImageTraining:
        return {"model", "precision", "optimizer", "batch", "image_size", "samples", "epochs"};
    case Calculator::Kumo: return {"source_size", "categorical_columns"};
    case Calculator::None: break;
    }
    return {};
}

QStringList calculatorVariables(Calculator calculator) {
    if (calculator == Calculator::None || calculator == Calculator::Kumo)
        return {};
    return {"model_file", "checkpoint_file"};
}

void calculate(Calculator calculator, const Answers& answers, Estimate& result) {
    switch (calculator) {
    case Calculator::LlmInference: calculateLlmInference(answers, result); break;
    case Calculator::LlmTraining: calculateLlmTraining(answers, result); break;
    case Calculator::ImageTraining: calculateImageTraining(answers, result); break;
    case Calculator::Kumo: calculateKumo(answers, result); break;
    case Calculator::None: break;
    }
}

void setGpuMemory(Estimate& result, const GpuMemory& memory, double parameters) {
    result.gpuMemory = memory;
    result.figures.vram = {memory.onDevice(), Source::Recipe, Scope::Gpu, FigureKind::Guess};
    result.values["parameters"] = qRound64(parameters);
    result.values["tensor_bytes"] = memory.tensors().count();
}

} // namespace jobfit
