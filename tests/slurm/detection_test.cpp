#include "core/cluster/description.h"
#include "core/cluster/profile.h"
#include "core/slurm/detection.h"
#include "core/slurm/forecast.h"
#include "tests/support/plans.h"
#include "tests/support/random_plans.h"
#include "tests/support/sandbox.h"

#include <csignal>

using namespace jobfit;
using namespace jobfit::testing;
using slurm::Verdict;

class DetectionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_slurm;
    Planner m_planner;

    [[nodiscard]] const Cluster& cluster() const { return *m_planner.cluster(); }

    QString detect(const QString& topology, const QStringList& accounts = {}) {
        m_slurm = std::make_unique<Sandbox>(topology, false);
        if (QString fault = m_slurm->problem() + m_slurm->administer(accounts); !fault.isEmpty())
            return fault;
        m_slurm->enter();
        const Result<void> chosen = m_planner.chooseCluster("detect");
        return chosen ? QString() : chosen.error().toString();
    }

    const Sizing& sized(Plan plan) {
        plan.job.account.clear();
        plan.clusterId = m_planner.plan().clusterId;
        plan.clusterProfile = m_planner.plan().clusterProfile;
        QTest::qVerify(m_planner.setPlan(plan).has_value(), "setPlan", "", __FILE__, __LINE__);
        return m_planner.sizing();
    }

    void slurmTakesRandomPlans() {
        RandomPlans random(qEnvironmentVariableIntValue("JOBFIT_SEED") + 2);
        QSet<QString> tiers;
        int accepted = 0;
        for (int round = 0; round < 500; ++round) {
            if (!sized(random.next()).isReady())
                continue;
            const QString script = m_planner.script();
            const Verdict verdict = slurm::testScript(script);
            QVERIFY2(verdict.kind == Verdict::Accepted && verdict.start.isValid(),
                     qPrintable(verdict.reason + script.left(1200)));
            QVERIFY2(!hasError(checkScript(script, m_planner.checkContext())), qPrintable(script));
            tiers << m_planner.sizing().request.tier;
            ++accepted;
        }
        qInfo("%d scripts accepted, on %lld of %lld tiers", accepted, tiers.size(), cluster().tiers.size());
        QVERIFY(accepted > 200 && tiers.size() * 2 > cluster().tiers.size());
    }

private slots:
    void initTestCase() {
        // None of these may change what is read or asked.
        for (const char* setting :
             {"SACCT_FORMAT=JobID", "SLURM_TIME_FORMAT=relative", "SBATCH_PARTITION=none", "SBATCH_ACCOUNT=none",
              "SQUEUE_FORMAT=%i", "SCONTROL_LOCAL=1", "SLURM_CLUSTERS=none", "SLURM_JSON=pretty"})
            qputenv(QByteArray(setting).split('=').first().constData(), QByteArray(setting).split('=').last());
    }

    void iceKeepsItsProfileAndHasItsLimitsFound() {
        QCOMPARE(detect("ice-topology.conf"), QString());
        QCOMPARE(cluster().storage, clusterNamed("pace-ice").storage);
        QVERIFY(cluster().changes.contains("V100 has 4 nodes, not 11."));
        QVERIFY(!cluster().limits.gpuTime);
        QCOMPARE(*cluster().findPartition("ice")->limits.gpuTime, hour * 16);
        QCOMPARE(cluster().findTier("A100-80GB")->constraint, "A100-80GB");
        QVERIFY(codesOf(sized(planWith("8 12G 30G 1G 5h", "shape = { gpus = 4 }")).diagnostics).contains("gpu-hours"));
        slurmTakesRandomPlans();

        const Verdict refusal = slurm::testScript("#!/bin/bash\n#SBATCH --gres=gpu:H100:4 -t 10:00:00\ntrue\n");
        QCOMPARE(refusal.kind, Verdict::Refused);
        QVERIFY2(refusal.reason.startsWith("Its GPUs times its time"), qPrintable(refusal.reason));
        const slurm::Forecast forecast = slurm::updated({}, cluster(), {});
        QCOMPARE(forecast.free["A100-80GB"], "4 GPUs");
        QCOMPARE(
            m_slurm->client("scontrol", {"update", "NodeName=v100-1", "State=DRAIN", "Reason=was Gres=gpu:9"}).status,
            0);
        QCOMPARE(slurm::updated(forecast, cluster(), {}).free["V100"], "8 GPUs");
        QCOMPARE(slurm::updated({}, cluster(), {}).free["V100"], "6 GPUs");
    }

    void bmrc() {
        QCOMPARE(detect("bmrc-topology.conf"), QString());
        QCOMPARE(cluster().id, "bmrc");
        QCOMPARE(cluster().findTier("GH200")->architecture, Architecture::Arm);
        slurmTakesRandomPlans();
    }

    void aClusterNobodyHasHeardOf() {
        const QString user = run("id", {"-un"}).output.trimmed();
        QCOMPARE(detect("campus-topology.conf",
                        {"add account faculty,others", "add account lab parent=faculty",
                         "modify account faculty set GrpTRES=gres/gpu=5", "add user " + user + " account=lab",
                         "modify qos normal set MaxWall=2-0 Flags=DenyOnLimit",
                         "modify account sandbox set MaxTRESPerJob=cpu=600"}),
                 QString());
        QCOMPARE(cluster().tierNames().join(' '), "CPU-15GB CPU-1455GB CPU-250GB CPU-488GB A100-40GB A100-80GB "
                                                  "H100-1g.10gb H100-80GB H200-141GB RTX-2080-Ti-11GB z9");
        QCOMPARE(cluster().findTier("CPU-250GB")->nodes, 4);
        QCOMPARE(cluster().findTier("CPU-1455GB")->cores, 46);
        QCOMPARE(*cluster().findPartition("gpu")->limits.jobRam, gibibyte * 300);
        QCOMPARE(cluster().findPartition("lab")->limits.gpus.value_or(0), 5);
        QCOMPARE(*cluster().findPartition("mpi")->limits.cores, 600);
        QVERIFY(cluster().findPartition("scavenge")->preemptible &&
                cluster().findPartition("batch/premium")->onRequest);

        const auto requestFor = [&](const char* peaks, const char* more = "") {
            return sized(planWith(peaks, more)).request;
        };
        QCOMPARE(requestFor("8 0 8G 1G 1h").qos, QString());
        QVERIFY(requestFor("8 0 8G 1G 60h").qos != "premium" && m_planner.sizing().isReady());
        QCOMPARE(requestFor("8 0 800G 1G 5h").qos, "big");
        QCOMPARE(requestFor("8 60G 30G 1G 5h", "hardware.tier = 'A100-80GB'").constraints, QStringList{"a100_80gb"});
        QCOMPARE(requestFor("8 100G 30G 1G 5h").account, "lab");
        QVERIFY(requestFor("1 0 100G 1G 1h").totalCores() >= 16);
        slurmTakesRandomPlans();

        const QString shared = profileToShare(cluster());
        QVERIFY(parseProfile(shared, "campus.toml") && !shared.contains("accounts"));
    }

    void withoutItsDaemons() {
        QCOMPARE(detect({}), QString());
        qputenv("JOBFIT_SLURM_TIMEOUT", "1");
        m_slurm->signal("slurmdbd", SIGSTOP);
        const Result<Cluster> unaccounted = slurm::detectCluster();
        const Result<slurm::PastJob> job = slurm::pastJob("1");
        m_slurm->signal("slurmdbd", SIGCONT);
        QVERIFY(unaccounted->tiers.size() == 1 && unaccounted->notes.first().contains("unchecked"));
        QVERIFY(job.error().message.startsWith("Slurm did not answer"));

        m_slurm->signal("slurmctld", SIGSTOP);
        QVERIFY(slurm::detectCluster().error().message.startsWith("Slurm did not answer"));
        QCOMPARE(slurm::testScript("#!/bin/bash\ntrue\n").kind, Verdict::NotChecked);
        qunsetenv("JOBFIT_SLURM_TIMEOUT");
    }

    void theCliLearnsFromAJob() {
        QCOMPARE(detect({}), QString());
        const QTemporaryDir folder;
        const QString script = "#!/bin/bash\n#SBATCH -J \"a|b\" --mem=12G -c 8 -t 5:00:00 --nice\n" +
                               QString(holding300Megabytes) + " # mine\n";
        const QString id =
            m_slurm->client("sbatch", {"--parsable", "-A", "sandbox", "-p", "local"}, script, folder.path())
                .output.section(';', 0, 0)
                .trimmed();
        const auto cli = [&](const QString& call) {
            return run(programPath("jobfit-cli"), (call + " --job " + id).split(' '));
        };
        QTRY_VERIFY_WITH_TIMEOUT(
            cli("read").output.contains(QRegularExpression("RAM +12 GB +[23]\\d\\d.* MB .*too much")) &&
                !cli("read").output.contains("at least"),
            60'000);
        const Finished resized = cli("plan --cluster detect");
        QVERIFY2(resized.output.contains("--mem=512M") && resized.output.contains("--nice") &&
                     resized.output.contains("#SBATCH --account=sandbox") && resized.output.endsWith("# mine\n"),
                 qPrintable(resized.output + resized.errors));

        writeFile(folder.filePath("long.sh"), "#!/bin/bash\n#SBATCH --mem=1G -t 30\nsleep \"$1\"\n");
        const QString running =
            m_slurm->client("sbatch", {"--parsable", "--mem=2G", "long.sh", "100"}, {}, folder.path()).output.trimmed();
        const auto unfinished = [&] { return run(programPath("jobfit-cli"), {"plan", "--job", running}).output; };
        QTRY_VERIFY_WITH_TIMEOUT(unfinished().contains("set -- 100\n"), 60'000);
        QVERIFY2(unfinished().contains("--mem=2G -t 30") || unfinished().contains("--mem=2G -t 00:30:00"),
                 qPrintable(unfinished()));
        QCOMPARE(unfinished().count("--mem="), 1);
        QCOMPARE(run(programPath("jobfit-cli"), {"read", "--job", "999"}).status, 2);
        QVERIFY(run(programPath("jobfit-cli"), {"read", "--job", "1;id"}).errors.contains("not a job's id"));
    }

    void cleanup() { m_slurm.reset(); }
};

QTEST_GUILESS_MAIN(DetectionTest)
#include "detection_test.moc"
