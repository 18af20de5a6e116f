#include "core/plan/plan_file.h"
#include "core/workload/model_choice.h"
#include "tests/support/plans.h"

#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

/// JSON, with single quotes for double ones.
QByteArray json(const char* text) {
    return QByteArray(text).replace('\'', '"');
}

Estimate estimateOf(const QString& workload, const QString& settings) {
    return plannerFor({}, workload, settings)->sizing().estimate;
}

} // namespace

class GpuMemoryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString configFile(const QByteArray& bytes) {
        writeFile(m_folder.filePath("my-model/config.json"), bytes);
        return m_folder.filePath("my-model");
    }

private slots:
    void presetsHaveTheirPublishedCounts_data() {
        QTest::addColumn<qint64>("parameters");
        const std::initializer_list<std::pair<const char*, qint64>> rows{
            {"BERT-large", 335141888},      {"DeepSeek-V2-Lite", 15706484224},
            {"DeepSeek-V3", 671026419200},  {"GPT-2", 124439808},
            {"Gemma-2B", 2506172416},       {"Gemma-2-27B", 27227128320},
            {"Gemma-3-27B", 27009346304},   {"meta-llama/Llama-3.1-8B-Instruct", 8030261248},
            {"llama 3.2 1b", 1235814400},   {"Mixtral-8x7B", 46702792704},
            {"Phi-2", 2779683840},          {"Phi-4", 14659507200},
            {"Qwen-1.8B", 1836828672},      {"Qwen2.5-7B", 7615616512},
            {"Qwen3-30B-A3B", 30532122624}, {"SantaCoder", 1124886528},
            {"gpt-oss-20b", 20914757184},   {"7B", 7000000000}};
        for (const auto& [name, parameters] : rows)
            QTest::newRow(name) << parameters;
    }
    void presetsHaveTheirPublishedCounts() {
        QTEST(qRound64(languageModelOf(storedLanguageModel(QTest::currentDataTag()).value()).parameters()),
              "parameters");
    }

    void everyPresetIsKnown() {
        QVERIFY(languagePresetNames().size() >= 30 && visionPresetNames().size() >= 20);
        for (const QString& name : languagePresetNames())
            QVERIFY2(languageModelOf(name).certainty == LanguageModel::Certainty::Exact, qPrintable(name));
        QCOMPARE(*storedVisionModel("ResNet-50"), "resnet50");
        QVERIFY(storedLanguageModel("Llama-3.1-9B").error().message.contains("Llama-3.1-8B"));
    }

    void configs_data() {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<qint64>("parameters");
        const auto row = [](const char* name, const char* config, qint64 parameters) {
            QTest::newRow(name) << json(config) << parameters;
        };
        row("GPT-2's spellings",
            "{'model_type':'gpt2','n_embd':768,'n_head':12,'n_layer':12,'n_positions':1024,'n_inner':null,'vocab_size':"
            "50257}",
            124439808);
        row("nested, with defaults",
            "{'model_type':'gemma3','text_config':{'model_type':'gemma3_text','hidden_size':2560,'intermediate_size':"
            "10240,'num_hidden_layers':34}}",
            3880263168);
        row("Pythia 1.4B",
            "{'model_type':'gpt_neox','hidden_size':2048,'intermediate_size':8192,'num_attention_heads':16,'num_hidden_"
            "layers':24,'vocab_size':50304}",
            1414647808);
        row("OPT 1.3B",
            "{'model_type':'opt','hidden_size':2048,'ffn_dim':8192,'num_attention_heads':32,'num_hidden_layers':24,'"
            "vocab_size':50272,'max_position_embeddings':2048}",
            1315758080);
        row("BLOOM 560M",
            "{'model_type':'bloom','n_embed':1024,'num_attention_heads':16,'n_layer':24,'vocab_size':250880}",
            559214592);
        row("Falcon 7B",
            "{'model_type':'falcon','hidden_size':4544,'num_attention_heads':71,'num_hidden_layers':32,'multi_query':"
            "true,'vocab_size':65024}",
            6921720704);
        row("GPT-J", "{'model_type':'gptj','n_embd':4096,'n_head':16,'n_layer':28,'vocab_size':50400}", 6050882784);
        row("StarCoder2 3B",
            "{'model_type':'starcoder2','hidden_size':3072,'intermediate_size':12288,'num_attention_heads':24,'num_key_"
            "value_heads':2,'num_hidden_layers':30,'vocab_size':49152}",
            3030371328);
        row("OLMo 2 7B",
            "{'model_type':'olmo2','hidden_size':4096,'intermediate_size':11008,'num_attention_heads':32,'num_hidden_"
            "layers':32,'vocab_size':100352}",
            7298617344);
        row("a shared expert",
            "{'model_type':'qwen2_moe','hidden_size':2048,'intermediate_size':5632,'num_attention_heads':16,'num_"
            "hidden_layers':24,'vocab_size':151936,"
            "'num_experts':60,'num_experts_per_tok':4,'moe_intermediate_size':1408,'shared_expert_intermediate_size':"
            "5632}",
            14315784192);
    }
    void configs() {
        QFETCH(QByteArray, config);
        QTEST(estimateOf("llm-inference", "model=" + configFile(config)).values["parameters"], "parameters");
    }

    void aPlanKeepsItsConfigWhenTheFileIsGone() {
        const QString folder = configFile(
            json("{'model_type':'llama','hidden_size':2048,'intermediate_size':5632,'num_attention_heads':32,"
                 "'num_hidden_layers':22,'vocab_size':32000,'quantization_config':{'quant_method':'awq','bits':4}}"));
        const auto first = plannerFor("bmrc", "llm-inference", "model=" + folder);
        QVERIFY(first->sizing().estimate.values["tensor_bytes"] < first->sizing().estimate.values["parameters"]);
        QVERIFY(QFile::remove(folder + "/config.json"));
        Planner second;
        QVERIFY(second.setPlan(*parsePlan(planText(first->plan()), {})));
        QCOMPARE(second.script(), first->script());
    }

    void anUnknownArchitectureGetsPlainReasoning() {
        const QString model =
            "model=" +
            configFile(
                json("{'model_type':'hyena9','d_model':2560,'n_layer':32,'vocab_size':50280,'limit':[0,Infinity]}"));
        const Estimate half = estimateOf("llm-inference", model);
        QCOMPARE(codesOf(half.diagnostics), QStringList{"unknown-architecture"});
        QCOMPARE(half.values["tensor_bytes"], 2 * half.values["parameters"]);
        QCOMPARE(estimateOf("llm-inference", model + " precision=fp32").values["tensor_bytes"],
                 4 * half.values["parameters"]);
        QVERIFY(!half.values.contains("cache_bytes"));
        QCOMPARE(half.figures.vram.kind, FigureKind::LowerBound);
    }

    void badConfigs_data() {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QString>("mention");
        QTest::newRow("cut off") << json("{\n'model_type':'llama',\n'hidden") << "config.json:3:";
        QTest::newRow("no sizes") << json("{'model_type':'whisper'}") << "“whisper” is unknown";
        QTest::newRow("negative") << json("{'model_type':'llama','hidden_size':-1,'num_hidden_layers':2}")
                                  << "lacks its sizes";
        QTest::newRow("a list") << json("[1]") << "no model_type";
        QTest::newRow("experts of an unknown kind")
            << json("{'model_type':'new','hidden_size':64,'num_hidden_layers':2,'vocab_size':9,'moe_num_experts':64}")
            << "“new” is unknown";
    }
    void badConfigs() {
        QFETCH(QByteArray, config);
        QFETCH(QString, mention);
        const QString error = storedLanguageModel(configFile(config)).error().toString();
        QVERIFY2(error.contains(mention), qPrintable(error));
    }

    void theCache_data() {
        QTest::addColumn<qint64>("bytes");
        const auto row = [](const char* settings, qint64 bytes) { QTest::newRow(settings) << bytes; };
        row("model=Llama-3.1-8B batch=3", 3LL * 8192 * 131072);
        row("model=Llama-3.1-8B precision=fp32", 2LL * 8192 * 131072);
        row("model=Llama-3.1-8B engine=vllm gpus=2", 8192LL * 131072 / 2);
        row("model=Qwen2.5-7B engine=vllm gpus=7", 8192LL * 28 * 2 * 128 * 2);
        row("model=Mistral-7B-v0.1", 4096LL * 131072);
        row("model=Gemma-3-1B", (4LL * 8192 + 22LL * 512) * 2 * 256 * 2);
        row("model=DeepSeek-V2-Lite engine=vllm", 8192LL * 27 * (512 + 64) * 2);
        row("model=DeepSeek-V2-Lite", 8192LL * 27 * 16 * (192 + 128) * 2);
    }
    void theCache() {
        QTEST(estimateOf("llm-inference", QTest::currentDataTag() + QString(" sequence_tokens=8000 new_tokens=192"))
                  .values["cache_bytes"],
              "bytes");
    }

    void theOptimizerStepOfPureBf16IsTenBytesAParameter() {
        const QString run = "model=Mistral-7B-v0.1 method=full checkpointing=true batch=4 sequence_tokens=4096";
        const Estimate one = estimateOf("llm-training", run);
        QCOMPARE(one.values["tensor_bytes"], 10 * one.values["parameters"]);
        QCOMPARE(estimateOf("llm-training", run + " gpus=2 sharding=fsdp").values["tensor_bytes"],
                 5 * one.values["parameters"]);
        QVERIFY(estimateOf("llm-training", run + " gpus=2").values["tensor_bytes"] > one.values["tensor_bytes"]);
        QVERIFY(one.gpuMemory->onDevice() > one.gpuMemory->tensors() + mebibyte * 500);
    }

    void eachSavingSaves_data() {
        QTest::addColumn<QString>("workload");
        QTest::addColumn<QString>("before");
        const auto row = [](const char* workload, const char* before, const char* change) {
            QTest::addRow("%s", change) << workload << before;
        };
        row("llm-training", "", "checkpointing=true");
        row("llm-training", "", "method=qlora");
        row("llm-training", "", "loss=chunked");
        row("llm-training", "attention=eager", "attention=flash");
        row("llm-training", "method=full", "optimizer=adamw8bit");
        row("llm-training", "method=full batch=8 accumulation=true", "accumulation=false");
        row("llm-training", "lora_targets=q,v,mlp", "lora_targets=q,v");
        row("llm-inference", "quantization=int8", "quantization=nf4");
        row("image-training", "precision=fp32", "precision=mixed");
        row("image-training", "", "batch=32");
    }
    void eachSavingSaves() {
        QFETCH(QString, workload);
        QFETCH(QString, before);
        QVERIFY(estimateOf(workload, before + ' ' + QTest::currentDataTag()).figures.vram.value <
                estimateOf(workload, before).figures.vram.value);
    }

    void twiceTheSideIsFourTimesTheActivations() {
        const auto activations = [](const char* settings) {
            return estimateOf("image-training", settings).gpuMemory->bytes(MemoryPart::Activations);
        };
        QVERIFY(qAbs(activations("image_size=448") / activations("image_size=224") - 4) < 0.1);
    }
};

QTEST_GUILESS_MAIN(GpuMemoryTest)
#include "gpu_memory_test.moc"
