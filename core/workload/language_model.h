#pragma once

#include <QString>

#include <optional>

namespace jobfit {

/// What a family of models does without its config.json saying so. resources/architectures.toml lists the families.
struct ModelFamily {
    bool gatedMlp = true;
    /// LayerNorm with a bias, in place of RMSNorm.
    bool layerNorm = false;
    int normsPerLayer = 2;
    /// Norms outside the layers.
    int outerNorms = 1;
    /// Norms on queries and keys: across each head, or across them all.
    bool headNorms = false;
    bool wideNorms = false;
    bool qkvBias = false;
    bool outputBias = false;
    bool mlpBias = false;
    bool headBias = false;
    bool routerBias = false;
    bool attentionSinks = false;
    bool learnedPositions = false;
    bool pooler = false;
    /// Its config states twice the MLP's width.
    bool doubledMlp = false;
};

/// A transformer's shape. Counts are doubles, as they are multiplied far beyond an int.
struct LanguageModel {
    enum class Certainty {
        Exact,
        /// Only the number of parameters is known, and the shape is a typical one for it.
        TypicalShape,
        /// The family is unknown, so the number of parameters is rough, and the shape is not to be relied on.
        UnknownFamily
    };
    struct LatentAttention {
        double queryRank = 0;
        double cacheRank = 0;
        double plainSize = 0;
        double rotarySize = 0;
        double valueSize = 0;
    };

    QString name;
    QString type;
    Certainty certainty = Certainty::Exact;
    ModelFamily family;
    double layers = 0;
    double hidden = 0;
    double heads = 0;
    double cacheHeads = 0;
    double headSize = 0;
    double mlpWidth = 0;
    double vocabulary = 0;
    /// Rows of other embeddings: positions and token types.
    double otherEmbeddings = 0;
    bool tiedEmbeddings = false;
    std::optional<LatentAttention> latent;

    double expertLayers = 0;
    double experts = 0;
    double activeExperts = 0;
    double expertWidth = 0;
    double sharedExpertWidth = 0;
    bool sharedExpertGate = false;

    double slidingLayers = 0;
    double slidingWindow = 0;
    /// An image encoder that is loaded too, but is no part of `parameters()`.
    double visionParameters = 0;
    /// How the published weights are quantised, as a value of the setting `quantization`.
    QString quantization = "none";
    std::optional<double> statedParameters;

    [[nodiscard]] double parameters() const;
    /// Those that one token passes through.
    [[nodiscard]] double activeParameters() const;
    /// The input and output embeddings, which are never quantised.
    [[nodiscard]] double embeddingParameters() const;
    [[nodiscard]] double expertParameters() const;

    [[nodiscard]] double queryWidth() const;
    /// Keys and values together.
    [[nodiscard]] double keyValueWidth() const;
    /// The MLP's width that a token passes through, on average over the layers.
    [[nodiscard]] double activeMlpWidth() const;
    [[nodiscard]] double mlpMatrices() const { return family.gatedMlp ? 3 : 2; }

    /// A decoder of today's usual proportions with this many parameters.
    static LanguageModel typical(double parameters);
};

} // namespace jobfit
