#include "tests/support/plans.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

const QString example = "plan --cluster pace-ice --cpus 11 --vram 12G --ram 38G --storage 310G --time 10h ";

QJsonObject jsonOf(const Finished& finished) {
    return QJsonDocument::fromJson(finished.output.toUtf8()).object();
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] Finished cli(const QString& arguments) const {
        return run(programPath("jobfit-cli"), QProcess::splitCommand(arguments), {m_folder->path()});
    }

private slots:
    void init() { m_folder.emplace(); }

    void theExampleAsAScript() {
        const Finished done = cli(example);
        QCOMPARE(done.status, 0);
        QCOMPARE(directivesOf(done.output).mid(2, 7),
                 QStringList({"--nodes=1", "--ntasks=1", "--cpus-per-task=16", "--gres=gpu:V100:1", "--mem=48G",
                              "--tmp=400G", "--time=12:00:00"}));
        QVERIFY(done.errors.contains("home (30 GB) or scratch (300 GB)"));
    }

    void checkFixesOnlyWhereItIsTold() {
        const QByteArray script = "#!/bin/bash\n#SBATCH --mem=1.5G --time=12:00 --gres=gpu:v100:1\ntouch pwned\n";
        const QString fixed = "#!/bin/bash\n#SBATCH --mem=1536M --time=12:00 --gres=gpu:V100:1\ntouch pwned\n";
        writeFile(m_folder->filePath("a.sh"), script);
        const Finished checked = cli("check a.sh --json");
        QCOMPARE(checked.status, 1);
        QCOMPARE(jsonOf(checked)["diagnostics"][0]["line"].toInt(), 2);
        const Finished fixing = cli("check a.sh --cluster pace-ice --fix");
        QCOMPARE(fixing.status, 0);
        QCOMPARE(fixing.output, fixed);
        QVERIFY(fixing.errors.contains("\n+#SBATCH --mem=1536M"));
        QCOMPARE(contentsOf(m_folder->filePath("a.sh")), QString::fromUtf8(script));
        QCOMPARE(cli("check a.sh --cluster pace-ice --fix -o a.sh").status, 0);
        QCOMPARE(contentsOf(m_folder->filePath("a.sh")), fixed);
        QCOMPARE(cli("plan a.sh --ram 5G --time 1h").output,
                 QString(fixed).replace("1536M", "6G").replace("12:00", "01:15:00"));
        QCOMPARE(cli("plan a.sh --ram 5G -o a.sh").status, 2);
        QCOMPARE(cli("check missing.sh").status, 2);
        QVERIFY(!QFile::exists(m_folder->filePath("pwned")));
    }

    void theExampleAsJson() {
        const QJsonObject plan = jsonOf(cli(example + "--json"));
        const qint64 gib = gibibyte.count();
        QCOMPARE(plan["peak"].toObject(), QJsonObject({{"cpu_cores", 11},
                                                       {"vram_bytes", 12 * gib},
                                                       {"ram_bytes", 38 * gib},
                                                       {"gpus", 1},
                                                       {"storage_bytes", 310 * gib},
                                                       {"elapsed_seconds", 36000},
                                                       {"lower_bounds", QJsonArray()}}));
        QCOMPARE(plan["need"]["cpu_cores"].toDouble(), 13.2);
        const QJsonObject expected{{"nodes", 1},
                                   {"tasks", 1},
                                   {"cpus_per_task", 16},
                                   {"gpus", 1},
                                   {"gpu_model", "V100 16GB"},
                                   {"ram_bytes", 48 * gib},
                                   {"storage_bytes", 400 * gib},
                                   {"time_seconds", 43200},
                                   {"tier", "V100"}};
        for (const QString& key : expected.keys())
            QCOMPARE(plan["request"][key], expected[key]);
        QCOMPARE(plan["tiers"][0].toObject(),
                 QJsonObject({{"name", "V100"}, {"fits", true}, {"limited_by", QJsonArray()}}));
        QCOMPARE(plan["script"].toString(), cli(example).output);
    }

    void unknownIsAbsentAndBoundsAreListed() {
        const QJsonObject peak = jsonOf(cli("plan --cluster bmrc --ram 8G --failed ram --json"))["peak"].toObject();
        QCOMPARE(peak, QJsonObject({{"ram_bytes", 8 * gibibyte.count()}, {"lower_bounds", QJsonArray{"ram_bytes"}}}));
    }

    void anErrorWritesNoScriptAndItsFixWorks() {
        const QString call = example + "--time 30h -o job.sh ";
        const Finished done = cli(call + "--json");
        QCOMPARE(done.status, 1);
        QCOMPARE(jsonOf(done)["diagnostics"][0]["code"].toString(), "time-limit");
        QVERIFY(jsonOf(done)["script"].isNull());
        QVERIFY(!QFile::exists(m_folder->filePath("job.sh")));
        QVERIFY(done.errors.contains("Run in 3 segments: --segments"));
        QCOMPARE(cli(call + "--segments").status, 0);
        QVERIFY(contentsOf(m_folder->filePath("job.sh")).contains("--requeue"));
    }

    void badCalls_data() {
        QTest::addColumn<QString>("mention");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"frobnicate", "no verb"},
            {"plan --cluster pace-ice --ram 16", "--ram: “16” has no unit"},
            {"plan --cluster pace-ice --time 12:00", "--time: “12:00” could be"},
            {"plan --cluster pace-ice --ram 38 GB", "GB"},
            {"plan --cluster nowhere", "bmrc, pace-ice"},
            {"plan --cluster pace-ice --tier TPU", "V100"},
            {"plan --cluster pace-ice --place attic", "scratch"},
            {"plan --workload cooking", "custom"},
            {"plan --set colour=red", "gpu_use"},
            {"plan --set needs=bf17", "bf16, fp8, flash"},
            {"plan --gpus many", "--gpus"},
            {"plan --memory 4G", "memory"},
            {"plan missing.toml", "missing.toml: Cannot be read"},
            {"plan --ram 4G -o job.sh", "needs a cluster"},
            {"plan --cluster bmrc --ram 4G -o no/such/job.sh", "Cannot be written"},
            {"plan --cluster bmrc --ram 4G -o same --save ./same", "would overwrite"},
            {"cluster nowhere", "bmrc, pace-ice"}};
        for (const auto& [call, mention] : rows)
            QTest::newRow(call) << mention;
    }
    void badCalls() {
        QFETCH(QString, mention);
        const Finished done = cli(QTest::currentDataTag());
        QCOMPARE(done.status, 2);
        QCOMPARE(done.output, QString());
        QVERIFY2(done.errors.contains(mention), qPrintable(done.errors));
    }

    void aSavedPlanGivesTheSameScriptAndOptionsWin() {
        const Finished first = cli(example + "--name \"my job\" --set cuda=13 --headroom ram=50 --save plan.toml");
        QCOMPARE(cli("plan plan.toml").output, first.output);
        QVERIFY(cli("plan plan.toml --ram 10G").output.contains("--mem=15G"));
        QCOMPARE(cli("plan plan.toml -o plan.toml").status, 2);
    }

    void aPlanCarriesItsProfileFile() {
        QCOMPARE(cli("cluster bmrc -o mine.toml").status, 0);
        const Finished first = cli("plan --cluster mine.toml --cpus 4 --ram 8G --time 1h --save plan.toml");
        QVERIFY(QFile::remove(m_folder->filePath("mine.toml")));
        QVERIFY(first.output.contains("--partition=short"));
        QCOMPARE(cli("plan plan.toml").output, first.output);
    }

    void noClusterGivesTheWorksheet() {
        const Finished done = cli("plan --cpus 11 --ram 38G --time 10h");
        QCOMPARE(done.status, 0);
        QVERIFY(done.output.contains("| Peak RAM | 38 GB | 45.6 GB | 48 GB | typed |"));
    }

    void theExampleAsImageTraining() {
        const QString training = example + "--workload image-training --set cuda=12";
        QCOMPARE(directivesOf(cli(training).output), directivesOf(cli(example).output));
    }

    void recipesAndTheirEstimates() {
        QVERIFY(cli("recipes").output.contains("llm-training"));
        QVERIFY(cli("recipes llm-training").output.contains("lora | qlora | full"));
        const Finished done = cli("plan --cluster pace-ice --workload llm-inference --set model=Llama-3.1-70B --json");
        QCOMPARE(done.status, 1);
        QCOMPARE(jsonOf(done).value("estimate")["parameters"].toInteger(), 70553706496);
        QVERIFY(done.errors.contains("8-bit quantisation fits the H200 141GB: --set quantization=int8"));
    }

    void readsFilesAndStandardInput() {
        const QString folder = testPath("data/evidence/");
        const Finished both =
            run(programPath("jobfit-cli"), {"read", "-", folder + "cuda_oom_old_wording.txt", "--json"},
                {{}, "37G\t./inputs\n"});
        QCOMPARE(jsonOf(both), QJsonObject({{"storage_bytes", 37 * gibibyte.count()},
                                            {"vram_bytes", 16374562816LL},
                                            {"lower_bounds", QJsonArray{"vram_bytes"}}}));
        QVERIFY(both.errors.contains("more RAM does not help"));
        const Finished picked =
            run(programPath("jobfit-cli"), {"read", folder + "nextflow_trace.txt", "--pick", "check"});
        QVERIFY(picked.output.contains("RAM 3.1 MB") && !picked.output.contains("ALIGN"));
        QCOMPARE(run(programPath("jobfit-cli"), {"read", folder + "slurmstepd_oom_kill_only.txt"}).status, 2);
    }

    void plansFromTrials() {
        writeFile(m_folder->filePath("a"), "JobID|Elapsed|MaxRSS\n1.batch|00:03:00|4G\n");
        writeFile(m_folder->filePath("b"), "JobID|Elapsed|MaxRSS\n2.batch|00:05:00|4G\n");
        const QString call =
            "plan --cluster bmrc --json --from a --trial-samples 1000 --from b --trial-samples 3000 --trial-epochs 1 ";
        const QJsonObject peak =
            jsonOf(cli(call + "--full-samples 100k --full-epochs 3 --save p.toml"))["peak"].toObject();
        QCOMPARE(peak["elapsed_seconds"].toInt(), 120 + 18000);
        QCOMPARE(peak["ram_bytes"].toInteger(), 4 * gibibyte.count());
        QCOMPARE(jsonOf(cli("plan p.toml --json"))["peak"].toObject(), peak);
        QCOMPARE(cli(call).status, 1);
        QCOMPARE(cli("plan --cluster bmrc --from a -o a").status, 2);
    }

    void clusterTiers() {
        const QJsonValue v100 = jsonOf(cli("cluster pace-ice --json"))["tiers"][5];
        const QJsonObject expected{{"name", "V100"},    {"nodes", 11},        {"cores", 24},
                                   {"ram_mib", 376808}, {"gpu_type", "V100"}, {"gpus", 2}};
        for (const QString& key : expected.keys())
            QCOMPARE(v100[key], expected[key]);
        QVERIFY(cli("cluster pace-ice").output.contains("512 CPU-hours"));
        QVERIFY(cli("cluster").output.contains("Oxford BMRC"));
    }

    void numbersIgnoreTheLocale() {
        RunOptions german;
        german.environment.insert("LC_ALL", "de_DE.UTF-8");
        QVERIFY(run(programPath("jobfit-cli"), QProcess::splitCommand(example), german).output.contains("45.6 GB"));
    }

    void aFullDiskLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("plan.toml"), "old");
        const Finished saved =
            run("bash", {"-c", "trap '' XFSZ; ulimit -f 0; exec jobfit-cli plan --ram 1G --save plan.toml"},
                {folder.path()});
        QCOMPARE(saved.status, 2);
        QVERIFY(saved.errors.contains("plan.toml: Cannot be written"));
        QCOMPARE(contentsOf(folder.filePath("plan.toml")), "old");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
