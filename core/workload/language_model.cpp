#include "core/workload/language_model.h"

#include <algorithm>
#include <cmath>

namespace jobfit {
namespace {

double only(bool condition, double count) {
    return condition ? count : 0;
}

double mlpParameters(const LanguageModel& model, double width) {
    const double bias = (model.mlpMatrices() - 1) * width + model.hidden;
    return model.mlpMatrices() * model.hidden * width + only(model.family.mlpBias && width > 0, bias);
}

double latentAttentionParameters(const LanguageModel& model) {
    const LanguageModel::LatentAttention& latent = *model.latent;
    const double queries = latent.queryRank > 0 ? latent.queryRank * (model.hidden + 1 + model.queryWidth())
                                                : model.hidden * model.queryWidth();
    const double keysAndValues = model.hidden * (latent.cacheRank + latent.rotarySize) +
                                 latent.cacheRank * (1 + model.heads * (latent.plainSize + latent.valueSize));
    return queries + keysAndValues + model.heads * latent.valueSize * model.hidden;
}

double attentionParameters(const LanguageModel& model) {
    if (model.latent)
        return latentAttentionParameters(model);
    const ModelFamily& family = model.family;
    const double projections = model.queryWidth() + model.keyValueWidth();
    return model.hidden * (projections + model.queryWidth()) + only(family.qkvBias, projections) +
           only(family.outputBias, model.hidden) + only(family.headNorms, 2 * model.headSize) +
           only(family.wideNorms, model.queryWidth() + model.keyValueWidth() / 2) +
           only(family.attentionSinks, model.heads);
}

} // namespace

double LanguageModel::parameters() const {
    if (statedParameters)
        return *statedParameters;
    const double norms = (layers * family.normsPerLayer + family.outerNorms) * hidden * (family.layerNorm ? 2 : 1);
    const double besideExperts = experts * (hidden + only(family.routerBias, 1)) +
                                 mlpParameters(*this, sharedExpertWidth) + only(sharedExpertGate, hidden);
    return embeddingParameters() + norms + layers * attentionParameters(*this) +
           (layers - expertLayers) * mlpParameters(*this, mlpWidth) + expertLayers * besideExperts +
           expertParameters() + only(family.pooler, hidden * (hidden + 1));
}

double LanguageModel::activeParameters() const {
    return parameters() - (experts > 0 ? expertParameters() * (1 - activeExperts / experts) : 0);
}

double LanguageModel::embeddingParameters() const {
    return hidden * (vocabulary * (tiedEmbeddings ? 1 : 2) + otherEmbeddings) + only(family.headBias, vocabulary);
}

double LanguageModel::expertParameters() const {
    return expertLayers * experts * mlpParameters(*this, expertWidth);
}

double LanguageModel::queryWidth() const {
    return heads * (latent ? latent->plainSize + latent->rotarySize : headSize);
}

double LanguageModel::keyValueWidth() const {
    return latent ? queryWidth() + heads * latent->valueSize : 2 * cacheHeads * headSize;
}

double LanguageModel::activeMlpWidth() const {
    return ((layers - expertLayers) * mlpWidth + expertLayers * (activeExperts * expertWidth + sharedExpertWidth)) /
           layers;
}

LanguageModel LanguageModel::typical(double parameters) {
    // A layer has about 13 x hidden^2 parameters, and hidden is about 128 x layers.
    constexpr double headSize = 128;
    LanguageModel model;
    model.certainty = Certainty::TypicalShape;
    model.statedParameters = parameters;
    model.layers = model.heads = std::max(1.0, std::round(std::cbrt(parameters / (13 * headSize * headSize))));
    model.headSize = headSize;
    model.hidden = model.heads * headSize;
    model.cacheHeads = std::min(model.heads, 8.0);
    model.mlpWidth = 3.5 * model.hidden;
    model.tiedEmbeddings = parameters < 5e9;
    model.vocabulary = std::min(128'000.0, std::floor(parameters / 3 / model.hidden));
    return model;
}

} // namespace jobfit
