#include "core/base/quantity_parser.h"
#include "core/sizing/summary.h"
#include "tests/support/plans.h"

#include <QDir>

using namespace jobfit;
using namespace jobfit::testing;

class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QDir(userDataFolder()).removeRecursively(); }

    void defaultsAreValidEverywhere_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("workload");
        for (const Recipe& recipe : installedRecipes().items.mid(1)) {
            for (const char* cluster : {"pace-ice", "bmrc"})
                QTest::addRow("%s %s", cluster, qPrintable(recipe.id)) << cluster << recipe.id;
        }
    }
    void defaultsAreValidEverywhere() {
        QFETCH(QString, cluster);
        QFETCH(QString, workload);
        const auto planner = plannerFor(cluster, workload);
        const Sizing& sizing = planner->sizing();
        QVERIFY(sizing.isReady());
        QVERIFY(!sizing.chosenFit()->needsOtherBuild && !sizing.chosenFit()->holdsGuess());
        const Settings defaults = planner->recipe().completed({});
        QCOMPARE(planner->recipe().normalized(defaults).value_or(Settings()), defaults);
        for (const Resource resource : allResources)
            QVERIFY(!summarizeEstimate(sizing, resource)->reason.isEmpty());
        QVERIFY(codesOf(sizing.diagnostics).contains(workload == "kumo" ? "unknown-vram" : "guess"));
        QCOMPARE(plannerFor(cluster, workload, "inputs=20")->sizing().request.arraySize, 20);
        QVERIFY(plannerFor(cluster, workload, "inputs=20")->sizing().isReady());
    }

    void figures_data() {
        QTest::addColumn<QString>("workload");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("expected");
        QTest::newRow("serial") << "serial"
                                << "run_time=2h data_size=4G"
                                << "--cpus-per-task=1 --mem=18G --time=04:00:00";
        QTest::newRow("threads get no extra") << "multithreaded"
                                              << "threads=13"
                                              << "--ntasks=1 --cpus-per-task=13";
        QTest::newRow("ranks over nodes") << "mpi"
                                          << "ranks=48 ram_per_rank=2G"
                                          << "--nodes=2 --ntasks=48 --cpus-per-task=1 --mem=60G";
        QTest::newRow("RAM spreads ranks") << "mpi"
                                           << "ranks=16 ram_per_rank=20G"
                                           << "--nodes=3 --ntasks=16 --mem=144G";
        QTest::newRow("a step of a table") << "tabular"
                                           << "rows=10M fits=1"
                                           << "--cpus-per-task=32 --time=01:15:00";
        QTest::newRow("below that step") << "tabular"
                                         << "rows=999,999"
                                         << "--cpus-per-task=8";
        QTest::newRow("serving gets the time asked") << "llm-serving"
                                                     << "run_time=5h"
                                                     << "--time=05:00:00";
        QTest::newRow("plain CUDA assumes 12") << "cuda"
                                               << ""
                                               << "--gres=gpu:V100:1";
        QTest::newRow("PyTorch assumes 13") << "image-training"
                                            << ""
                                            << "--gres=gpu:L40S:1";
        QTest::newRow("sharded") << "llm-inference"
                                 << "model=Llama-3.1-70B gpus=4 engine=vllm samples=10"
                                 << "--gres=gpu:H100:4";
    }
    void figures() {
        QFETCH(QString, workload);
        QFETCH(QString, settings);
        QFETCH(QString, expected);
        const QStringList directives = directivesOf(plannerFor("pace-ice", workload, settings)->script());
        for (const QString& option : expected.split(' '))
            QVERIFY2(directives.contains(option), qPrintable(option + " in " + directives.join(' ')));
    }

    void theGpuTableOnBmrc_data() {
        QTest::addColumn<QString>("workload");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("model");
        QTest::newRow("fits 16 GB") << "image-training"
                                    << "cuda=12"
                                    << "V100 16GB";
        QTest::newRow("training over 16 GB") << "image-training"
                                             << "cuda=12 batch=256"
                                             << "A100 40GB";
        QTest::newRow("training in BF16") << "image-training"
                                          << "precision=bf16"
                                          << "A100 40GB";
        QTest::newRow("inference within 24 GB") << "llm-inference"
                                                << ""
                                                << "L4 24GB";
        QTest::newRow("LoRA within 24 GB") << "llm-training"
                                           << "model=Llama-3.2-3B"
                                           << "L4 24GB";
        QTest::newRow("24 to 40 GB") << "llm-inference"
                                     << "model=Gemma-2-9B batch=8 precision=fp16 cuda=12"
                                     << "V100 32GB";
        QTest::newRow("24 to 40 GB in BF16") << "llm-inference"
                                             << "model=Qwen3-14B"
                                             << "A100 40GB";
        QTest::newRow("over 40 GB") << "llm-inference"
                                    << "model=Qwen3-32B"
                                    << "A100 80GB";
        QTest::newRow("over 80 GB") << "llm-training"
                                    << "method=full checkpointing=true"
                                    << "GH200 144GB";
        QTest::newRow("plain CUDA") << "cuda"
                                    << ""
                                    << "V100 16GB";
    }
    void theGpuTableOnBmrc() {
        QFETCH(QString, workload);
        QFETCH(QString, settings);
        QTEST(plannerFor("bmrc", workload, settings)->sizing().request.gpuModel, "model");
    }

    void timeFollowsSamplesEpochsAndTheCard_data() {
        QTest::addColumn<QString>("workload");
        for (const char* id : {"image-training", "llm-training", "audio-training"})
            QTest::newRow(id) << id;
    }
    void timeFollowsSamplesEpochsAndTheCard() {
        QFETCH(QString, workload);
        const auto timeOf = [&](const QString& settings, const QString& tier) {
            const auto planner = plannerFor("pace-ice", workload, settings);
            planner->edit([&](Plan& plan) { plan.tier = tier; });
            return *planner->sizing().needs.time.peak.value;
        };
        const Duration base = timeOf("samples=1M epochs=10", "A40");
        QVERIFY(qAbs(timeOf("samples=2M epochs=10", "A40") / base - 2) < 0.1);
        QVERIFY(qAbs(timeOf("samples=1M epochs=30", "A40") / base - 3) < 0.15);
        QVERIFY(timeOf("samples=1M epochs=10", "H100") < base / 2);
    }

    void aGuessIsHeldToTheLimitButATypedTimeIsNot() {
        const auto planner = plannerFor("pace-ice", "image-training", "samples=1.2M epochs=300");
        QCOMPARE(*planner->sizing().request.time, hour * 16);
        QVERIFY(planner->sizing().isReady());
        const Diagnostic held = diagnosticOf(planner->sizing(), "time-held");
        QVERIFY(held.message.contains("held to 16 h"));
        Plan typed = planner->plan();
        planner->apply(held.fixes.first());
        QVERIFY(planner->sizing().request.segments > 1);
        typed.typed.time = hour * 60;
        QCOMPARE(codesOf(sizeOn("pace-ice", typed).diagnostics, Severity::Error).value(0), "time-limit");
    }

    void aGuessLeadsToATrialAndBack() {
        const auto planner = plannerFor("pace-ice", "audio-training", "inputs=9");
        const Request full = planner->sizing().request;
        planner->apply(diagnosticOf(planner->sizing(), "guess").fixes.first());
        QCOMPARE(*planner->sizing().request.time, hour);
        QCOMPARE(planner->sizing().request.arraySize, 1);
        planner->apply(diagnosticOf(planner->sizing(), "trial").fixes.first());
        QVERIFY(planner->sizing().request == full);
    }

    void idleGpusSaveNoTime() {
        const auto planner = plannerFor("bmrc", "llm-training");
        const std::optional<Duration> alone = planner->sizing().needs.time.peak.value;
        planner->edit([](Plan& plan) { plan.shape.gpus = 2; });
        QCOMPARE(planner->sizing().needs.time.peak.value, alone);
        planner->apply(diagnosticOf(planner->sizing(), "idle-gpus").fixes.last());
        QVERIFY(planner->sizing().needs.time.peak.value < alone);
    }

    void eachWorkloadKeepsItsOwnAnswers() {
        const auto planner = plannerFor("pace-ice", "llm-training", "model=70B sharding=fsdp gpus=4");
        const Plan before = planner->plan();
        QVERIFY(planner->chooseWorkload("kumo"));
        QCOMPARE(planner->sizing().request.gpusPerNode, 1);
        QVERIFY(planner->chooseWorkload("llm-training"));
        QVERIFY(planner->plan() == before);
    }

    void typedItemsJoinTheRecipes() {
        const auto planner = plannerFor("pace-ice", "serial", "data_size=4G output_size=1G");
        planner->edit([](Plan& plan) { plan.storageItems.inputs = gibibyte * 10; });
        QCOMPARE(peakInWords(planner->sizing(), Resource::Storage), "13 GB (recipe, a guess)");
    }

    void whatWouldMakeItFit_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("workload");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("offer");
        QTest::newRow("batch") << "bmrc"
                               << "image-training"
                               << "cuda=12 image_size=512"
                               << "Batch 32 fits the V100 16GB";
        QTest::newRow("batch and build") << "pace-ice"
                                         << "image-training"
                                         << "image_size=512 batch=96 epochs=5"
                                         << "Batch 32 with a CUDA 12 build fits the V100 16GB";
        QTest::newRow("checkpointing") << "bmrc"
                                       << "llm-training"
                                       << "batch=2"
                                       << "Checkpointing fits the A100 40GB";
        QTest::newRow("QLoRA") << "pace-ice"
                               << "llm-training"
                               << "model=Llama-3.1-70B"
                               << "QLoRA fits the H200 141GB";
        QTest::newRow("three changes") << "pace-ice"
                                       << "llm-training"
                                       << "model=Llama-3.1-70B sequence_tokens=8192 batch=8 samples=100"
                                       << "QLoRA with checkpointing and batch 1 fits the H200 141GB";
        QTest::newRow("sharding") << "pace-ice"
                                  << "llm-inference"
                                  << "model=Llama-3.1-70B samples=10"
                                  << "Splitting over 2 GPUs fits the H200 141GB";
    }
    void whatWouldMakeItFit() {
        QFETCH(QString, cluster);
        QFETCH(QString, workload);
        QFETCH(QString, settings);
        QFETCH(QString, offer);
        QStringList labels;
        for (const Fix& fix : diagnosticOf(plannerFor(cluster, workload, settings)->sizing(), "what-if").fixes) {
            const auto planner = plannerFor(cluster, workload, settings);
            planner->apply(fix);
            QVERIFY2(planner->sizing().isReady() && fix.label.endsWith(planner->sizing().request.gpuModel),
                     qPrintable(fix.label));
            labels << fix.label;
        }
        QVERIFY2(labels.contains(offer), qPrintable(labels.join("; ")));
    }

    void counts_data() {
        QTest::addColumn<qint64>("count");
        const std::initializer_list<std::pair<const char*, qint64>> rows{{"1200000", 1200000},
                                                                         {"1,200,000", 1200000},
                                                                         {"1.200.000", 1200000},
                                                                         {"1 200 000", 1200000},
                                                                         {"1.2M", 1200000},
                                                                         {"1,2 million", 1200000},
                                                                         {"100k", 100000},
                                                                         {"100,000", 100000},
                                                                         {"100.000", 100000},
                                                                         {"1e6", 1000000},
                                                                         {"7B", 7000000000},
                                                                         {"0", -1},
                                                                         {"2.5", -1},
                                                                         {"-3", -1},
                                                                         {"nan", -1},
                                                                         {"inf", -1},
                                                                         {"many", -1},
                                                                         {"1e30", -1}};
        for (const auto& [text, count] : rows)
            QTest::newRow(text) << count;
    }
    void counts() { QTEST(parseLargeCount(QTest::currentDataTag(), 1, 1'000'000'000'000).value_or(-1), "count"); }

    void absurdSettingsNeverOverflow() {
        for (const char* settings :
             {"model=100T batch=1M sequence_tokens=100M method=full samples=1T epochs=1M", "samples=1T"}) {
            const auto planner = plannerFor("pace-ice", "llm-training", settings);
            QVERIFY(planner->sizing().needs.vram.value > gibibyte && planner->sizing().needs.time.peak.value > day);
        }
    }

    void aCourseAddsARecipe() {
        writeFile(userDataFolder() + "/recipes/broken.toml",
                  "title = 'B'\n[ram]\nadd = [{ amount = '1G', times = 'genomes' }]");
        writeFile(
            userDataFolder() + "/recipes/align.toml",
            "title = 'Alignment'\n[[setting]]\nid = 'reads'\nkind = 'count'\nlabel = 'Reads'\ndefault = '10M'\n"
            "[cores]\nbase = 8\nkind = 'need'\n[ram]\nbase = '30 GB'\n"
            "[time]\nadd = [{ amount = '6 min', times = 'reads', factor = 1e-6 }]\nleast = '10 min'\nmost = '5 h'\n");
        const Collection<Recipe> recipes = installedRecipes();
        QCOMPARE(recipes.errors.size(), 1);
        QVERIFY(recipes.errors.first().toString().contains("broken.toml:3: ram.add.times"));
        QCOMPARE(*plannerFor("bmrc", "align")->sizing().needs.time.peak.value, hour);
        QCOMPARE(*plannerFor("bmrc", "align", "reads=5")->sizing().needs.time.peak.value, minute * 10);
        QCOMPARE(*plannerFor("bmrc", "align", "reads=1B")->sizing().needs.time.peak.value, hour * 5);
    }
};

QTEST_GUILESS_MAIN(RecipeTest)
#include "recipe_test.moc"
