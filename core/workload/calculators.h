#pragma once

#include "core/workload/estimate.h"

namespace jobfit {

/// A recipe's completed settings as stored, and as the numbers that rules see.
struct Answers {
    const Settings& text;
    /// A calculator adds its own, for the recipe's rules to use.
    Variables& numbers;

    [[nodiscard]] bool is(const QString& id, const char* value) const { return text.value(id) == value; }
    [[nodiscard]] double operator[](const QString& id) const { return numbers.value(id); }
};

/// The settings that a calculator reads, and the variables that it adds.
QStringList calculatorSettings(Calculator calculator);
QStringList calculatorVariables(Calculator calculator);

void calculate(Calculator calculator, const Answers& answers, Estimate& result);

void calculateLlmInference(const Answers& answers, Estimate& result);
void calculateLlmTraining(const Answers& answers, Estimate& result);
void calculateImageTraining(const Answers& answers, Estimate& result);
void calculateKumo(const Answers& answers, Estimate& result);

/// Makes `memory` the estimate's GPU memory.
void setGpuMemory(Estimate& result, const GpuMemory& memory, double parameters);

} // namespace jobfit
