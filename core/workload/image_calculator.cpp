#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/workload/calculators.h"
#include "core/workload/model_choice.h"

#include <cmath>

namespace jobfit {
namespace {

using Part = MemoryPart;

constexpr double referenceSide = 224;
/// cuDNN's workspace.
constexpr double workspaceBytes = 100e6;
/// Every batch has the same shape, so the allocator reuses its blocks.
constexpr double slackShare = 0.08;
/// A V100 trains a ResNet-50 on about 670 images a second in mixed precision: this many activations.
constexpr double activationsPerSecond = 7.4e9;
constexpr double fp32Slowdown = 2;
/// What the cores that come with a GPU can decode and augment.
constexpr double loadedImagesPerSecond = 1500;

/// In 32 bits. A layer's output is kept again by the norm and the activation function after it. Mobile networks
/// have more of those, and a DenseNet copies every earlier output into each layer's input.
double bytesPerActivation(const QString& family) {
    if (family == "densenet")
        return 21;
    if (family == "mobile")
        return 12.5;
    return family == "transformer" ? 6.8 : 8;
}

VisionModel modelOf(const Answers& answers) {
    VisionModel model =
        answers["parameters"] > 0 ? typicalVisionModel(answers["parameters"]) : visionModelOf(answers.text["model"]);
    if (answers["activations"] > 0) {
        model.activations = answers["activations"];
        model.isTypical = false;
    }
    if (!answers.text["family"].isEmpty())
        model.family = answers.text["family"];
    return model;
}

} // namespace

void calculateImageTraining(const Answers& answers, Estimate& result) {
    const VisionModel model = modelOf(answers);
    const TrainingCost cost = trainingCost(answers.text["precision"], answers.text["optimizer"]);
    const double pixels = std::pow(answers["image_size"], 2);
    const double activations = model.activations * pixels / std::pow(referenceSide, 2);
    const double bytesPerImage =
        activations * bytesPerActivation(model.family) * cost.activationScale / 2 + 3 * pixels * 4;
    const double gradients = model.parameters * cost.gradient;
    const bool isDistributed = answers["gpus"] > 1;

    const GpuMemory resident = GpuMemory()
                                   .plus(Part::Weights, model.parameters * cost.weight)
                                   .plus(Part::Optimizer, model.parameters * cost.state)
                                   .plus(Part::Gradients, isDistributed ? gradients : 0);
    const GpuMemory peak = largestOf({
        resident.plus(Part::Weights, model.parameters * cost.cast)
            .plus(Part::Activations, answers["batch"] * bytesPerImage + workspaceBytes),
        resident.plus(Part::Gradients, gradients).plus(Part::Optimizer, model.parameters * cost.temporary),
    });
    setGpuMemory(result, peak.withOverhead(resident, slackShare, isDistributed), model.parameters);
    result.reasons[Resource::Vram] =
        Tr::tr("Mostly activations, which grow with the batch and with the square of the image's side.");
    result.gpu.bf16 = answers.is("precision", "bf16");
    if (model.isTypical) {
        result.diagnostics.append({Severity::Note,
                                   "typical-shape",
                                   Field::Workload,
                                   Tr::tr("The activations are those of a typical network of this size."),
                                   Tr::tr("Give the model's own, or pick a preset like it."),
                                   {},
                                   Resource::Vram});
    }

    const double gibibytesPerByte = Bytes(1) / gibibyte;
    answers.numbers["model_file"] = model.parameters * 4 * gibibytesPerByte;
    answers.numbers["checkpoint_file"] = model.parameters * (cost.weight + cost.state) * gibibytesPerByte;

    const double images = answers["samples"] * answers["epochs"];
    const double imagesPerGpu = images / answers["busy_gpus"];
    const double slowdown = answers.is("precision", "fp32") ? fp32Slowdown : 1;
    result.gpuWork = GpuWork::taking(secondsOf(imagesPerGpu * activations * slowdown / activationsPerSecond));
    result.gpuWork->least = secondsOf(imagesPerGpu / loadedImagesPerSecond);
    result.gpuWork->startUp = minute * 5;
    result.reasons[Resource::Time] =
        Tr::tr("%1 images in all, at the card's speed or the data loader's.").arg(countText(images));
}

} // namespace jobfit
