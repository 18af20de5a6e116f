#include "core/workload/model_config.h"

#include "core/base/toml_reader.h"
#include "core/base/translation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace jobfit {
namespace {

/// Each key that is read, then its other spellings.
constexpr std::array knownKeys{"model_type",
                               "hidden_size n_embd n_embed d_model",
                               "num_hidden_layers n_layer n_layers num_layers",
                               "num_attention_heads n_head n_heads",
                               "num_key_value_heads n_head_kv num_kv_heads",
                               "head_dim kv_channels",
                               "intermediate_size n_inner ffn_dim ffn_hidden_size d_ff",
                               "vocab_size",
                               "max_position_embeddings n_positions",
                               "type_vocab_size",
                               "tie_word_embeddings",
                               "attention_bias",
                               "mlp_bias",
                               "multi_query",
                               "new_decoder_architecture",
                               "num_experts num_local_experts n_routed_experts",
                               "num_experts_per_tok experts_per_token",
                               "moe_intermediate_size",
                               "n_shared_experts",
                               "shared_expert_intermediate_size",
                               "first_k_dense_replace",
                               "decoder_sparse_step moe_layer_freq",
                               "q_lora_rank",
                               "kv_lora_rank",
                               "qk_nope_head_dim",
                               "qk_rope_head_dim",
                               "v_head_dim",
                               "sliding_window",
                               "use_sliding_window",
                               "sliding_window_pattern _sliding_window_pattern"};

struct FamilyEntry {
    QStringList types;
    ModelFamily traits;
    ModelConfig defaults;
};

const QList<FamilyEntry>& families() {
    static const QList<FamilyEntry> entries = [] {
        QList<FamilyEntry> list;
        TomlReader file = TomlReader::open(":/jobfit/architectures.toml").value();
        file.tables("family", list, [](TomlReader& in, FamilyEntry& entry) {
            ModelFamily& traits = entry.traits;
            in.required("types", entry.types);
            in.field("gated_mlp", traits.gatedMlp);
            in.field("layer_norm", traits.layerNorm);
            in.field("norms_per_layer", traits.normsPerLayer);
            in.field("outer_norms", traits.outerNorms);
            in.field("head_norms", traits.headNorms);
            in.field("wide_norms", traits.wideNorms);
            in.field("qkv_bias", traits.qkvBias);
            in.field("output_bias", traits.outputBias);
            in.field("mlp_bias", traits.mlpBias);
            in.field("head_bias", traits.headBias);
            in.field("router_bias", traits.routerBias);
            in.field("attention_sinks", traits.attentionSinks);
            in.field("learned_positions", traits.learnedPositions);
            in.field("pooler", traits.pooler);
            in.field("doubled_mlp", traits.doubledMlp);
            in.field("defaults", entry.defaults);
        });
        if (const Result<void> read = file.finish(); !read)
            qFatal("%s", qPrintable(read.error().toString()));
        return list;
    }();
    return entries;
}

void copyKnownKeys(ModelConfig& config, const QJsonObject& object) {
    for (const char* entry : knownKeys) {
        const QStringList spellings = QString::fromLatin1(entry).split(' ');
        for (const QString& spelling : spellings) {
            if (const QString value = object[spelling].toVariant().toString(); !value.isEmpty()) {
                config[spellings.first()] = value;
                break;
            }
        }
    }
    if (const QVariantList types = object["layer_types"].toArray().toVariantList(); !types.isEmpty())
        config["sliding_layers"] = QString::number(types.count(QVariant("sliding_attention")));
    if (const qsizetype dense = object["mlp_only_layers"].toArray().size(); dense > 0)
        config["first_k_dense_replace"] = QString::number(dense);
}

/// Keys that mean experts or a second stack of layers, which a rough count would miss.
bool hasMoreLayers(const QJsonObject& object) {
    static const QRegularExpression sign("expert|moe|decoder_layers|ffn_config");
    return !object.keys().filter(sign).isEmpty();
}

double visionParameters(const QJsonObject& vision) {
    const double hidden = vision["embed_dim"].toDouble(vision["hidden_size"].toDouble());
    const double layers = vision["num_hidden_layers"].toDouble(vision["depth"].toDouble());
    return layers * hidden * (4 * hidden + 2 * vision["intermediate_size"].toDouble(4 * hidden));
}

QString quantizationOf(const QJsonObject& settings) {
    QString method = settings["quant_method"].toString();
    if (method == "fp8" || method == "mxfp4")
        return method;
    const QJsonValue weights = settings["config_groups"]["group_0"]["weights"];
    const int bits = settings["bits"].toInt(weights["num_bits"].toInt());
    if (settings["load_in_4bit"].toBool())
        return "nf4";
    if (bits == 8 || settings["load_in_8bit"].toBool())
        return weights["type"] == "float" ? "fp8" : "int8";
    return bits > 0 && bits <= 4 ? "int4" : QString();
}

class ConfigReader {
public:
    explicit ConfigReader(ModelConfig config) : m_config(std::move(config)) {}

    [[nodiscard]] double count(const char* key, double otherwise = 0) const {
        constexpr double absurd = 1e12;
        const double value = m_config.value(key).toDouble();
        return value >= 1 && value < absurd ? std::floor(value) : otherwise;
    }
    [[nodiscard]] bool isOn(const char* key) const { return m_config.value(key) == "true"; }
    [[nodiscard]] bool isOff(const char* key) const { return m_config.value(key) == "false"; }
    [[nodiscard]] bool has(const char* key) const { return m_config.contains(key); }

private:
    ModelConfig m_config;
};

void readAttention(LanguageModel& model, const ConfigReader& in) {
    model.headSize = in.count("head_dim", std::ceil(model.hidden / model.heads));
    const bool sharesOneHead = in.isOn("multi_query") && !in.isOn("new_decoder_architecture");
    model.cacheHeads = sharesOneHead ? 1 : in.count("num_key_value_heads", model.heads);
    if (in.isOn("attention_bias"))
        model.family.qkvBias = model.family.outputBias = true;
    if (in.count("kv_lora_rank") > 0) {
        model.latent = {in.count("q_lora_rank"), in.count("kv_lora_rank"), in.count("qk_nope_head_dim"),
                        in.count("qk_rope_head_dim"), in.count("v_head_dim")};
    }
    if (in.count("sliding_window") == 0 || in.isOff("use_sliding_window"))
        return;
    // With a pattern of n, every nth layer sees the whole sequence.
    const double pattern = in.count("sliding_window_pattern");
    const double patterned = model.layers - (pattern > 0 ? std::floor(model.layers / pattern) : 0);
    model.slidingWindow = in.count("sliding_window");
    model.slidingLayers = std::min(model.layers, in.has("sliding_layers") ? in.count("sliding_layers") : patterned);
}

void readExperts(LanguageModel& model, const ConfigReader& in) {
    if (in.count("num_experts") < 2)
        return;
    model.experts = in.count("num_experts");
    model.activeExperts = std::min(model.experts, in.count("num_experts_per_tok", 2));
    model.expertWidth = in.count("moe_intermediate_size", model.mlpWidth);
    model.expertLayers = std::floor(std::max(0.0, model.layers - in.count("first_k_dense_replace")) /
                                    in.count("decoder_sparse_step", 1));
    model.sharedExpertGate = in.count("shared_expert_intermediate_size") > 0;
    model.sharedExpertWidth =
        in.count("shared_expert_intermediate_size", in.count("n_shared_experts") * model.expertWidth);
}

} // namespace

Result<ModelConfig> parseModelConfig(const QString& json, const QString& file) {
    // Python writes these for floats, and JSON has no such words.
    const QByteArray bytes =
        json.toUtf8().replace("-Infinity", "null").replace("Infinity", "null").replace("NaN", "null");
    QJsonParseError fault{};
    const QJsonObject root = QJsonDocument::fromJson(bytes, &fault).object();
    if (fault.error != QJsonParseError::NoError) {
        return failure({Tr::tr("This is not a config.json (%1).").arg(fault.errorString()), file,
                        static_cast<int>(bytes.left(fault.offset).count('\n')) + 1});
    }
    ModelConfig config;
    copyKnownKeys(config, root);
    for (const char* nested : {"text_config", "llm_config", "language_config"})
        copyKnownKeys(config, root[nested].toObject());
    if (hasMoreLayers(root) || hasMoreLayers(root["text_config"].toObject()))
        config["more_layers"] = "true";
    if (!config.contains("model_type"))
        return failure({Tr::tr("This is not a model's config.json: it has no model_type. For an adapter, open its base "
                               "model's, or give its number of parameters."),
                        file});
    if (const double vision = visionParameters(root["vision_config"].toObject()); vision > 0)
        config["vision_parameters"] = QString::number(vision, 'f', 0);
    if (const QString quantization = quantizationOf(root["quantization_config"].toObject()); !quantization.isEmpty())
        config["quantization"] = quantization;
    return config;
}

Result<LanguageModel> languageModelFrom(const ModelConfig& config) {
    LanguageModel model;
    model.name = config.value("name");
    model.type = config.value("model_type");
    model.quantization = config.value("quantization", model.quantization);
    const auto family =
        std::ranges::find_if(families(), [&](const FamilyEntry& entry) { return entry.types.contains(model.type); });
    ModelConfig completed;
    if (family != families().end()) {
        model.family = family->traits;
        completed = family->defaults;
    } else {
        model.certainty = LanguageModel::Certainty::UnknownFamily;
    }
    completed.insert(config);

    const ConfigReader in(completed);
    model.hidden = in.count("hidden_size");
    model.layers = in.count("num_hidden_layers");
    model.vocabulary = in.count("vocab_size");
    const bool isKnown = model.certainty == LanguageModel::Certainty::Exact;
    model.heads = in.count("num_attention_heads", isKnown ? 0 : 1);
    if (model.hidden * model.layers * model.heads * model.vocabulary == 0 || (!isKnown && in.has("more_layers"))) {
        return failure(
            (isKnown
                 ? Tr::tr("The config of this “%1” model lacks its sizes. Give its number of parameters, like 7B.")
                 : Tr::tr(
                       "The architecture “%1” is unknown, and so is its size. Give its number of parameters, like 7B."))
                .arg(model.type));
    }
    if (!isKnown && !in.has("intermediate_size"))
        model.family.gatedMlp = false;
    model.mlpWidth = in.count("intermediate_size", 4 * model.hidden) / (model.family.doubledMlp ? 2 : 1);
    model.family.mlpBias = model.family.mlpBias || in.isOn("mlp_bias");
    model.tiedEmbeddings = in.isOn("tie_word_embeddings");
    if (model.family.learnedPositions)
        model.otherEmbeddings =
            in.count("max_position_embeddings") + in.count("type_vocab_size") + in.count("position_offset");
    model.visionParameters = in.count("vision_parameters");
    readAttention(model, in);
    readExperts(model, in);
    return model;
}

} // namespace jobfit
