#include "core/base/lookup.h"
#include "core/plan/plan_file.h"
#include "core/script/text_diff.h"
#include "tests/support/plans.h"
#include "tests/support/random_scripts.h"

#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

/// The lines that go and come, with `|` between.
QString changes(const QString& before, const QString& after) {
    return unifiedDiff(before, after).split('\n').filter(QRegularExpression("^[-+]")).join('|').remove("#SBATCH ");
}

Diagnostic question(const Planner& planner) {
    const Diagnostics all = planner.diagnostics();
    const Diagnostic* found = findBy(all, &Diagnostic::code, "script-outdated");
    return found != nullptr ? *found : Diagnostic();
}

} // namespace

class KeptScriptTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<Planner> m_planner;

    void open(const QString& script, const QString& cluster) {
        writeFile(m_folder.filePath("job.sh"), script.toUtf8());
        QVERIFY(m_planner->chooseCluster(cluster) && m_planner->openScript(m_folder.filePath("job.sh")));
    }

    void edit(const QString& before, const QString& after) {
        QVERIFY(m_planner->script().contains(before));
        m_planner->editScript(m_planner->script().replace(before, after));
    }

    void startOwn() {
        Plan plan = planWith("4 0 8G 2G 2h", "cluster = 'pace-ice'; job.account = ''");
        QVERIFY(m_planner->setPlan(plan));
        edit("./program", "./program --fast # mine");
    }

private slots:
    void init() { m_planner.emplace(); }

    void aChangeOfPlanPatchesOnlyItsDirectives() {
        startOwn();
        edit("--time=02:30:00", "-t 170 --nice");
        const QString before = m_planner->script();
        m_planner->edit([](Plan& plan) { plan.typed.ram = gibibyte * 20; });
        QCOMPARE(
            changes(before, m_planner->script()),
            "-# RAM: 8 GB -> 9.6 GB -> 10 GB (typed)|---mem=10G|+# RAM: 20 GB -> 24 GB -> 24 GB (typed)|+--mem=24G");
        QVERIFY(question(*m_planner).code.isEmpty());
        m_planner->edit([](Plan& plan) { plan.typed.time = hour * 5; });
        QVERIFY(m_planner->script().contains("#SBATCH -t 06:00:00 --nice\n"));
        m_planner->edit([](Plan& plan) { plan.typed = planWith("4 0 8G 2G 2h").typed; });
        QCOMPARE(m_planner->script(), before);
    }

    void theRestWaitsToBeAsked() {
        startOwn();
        const QString before = m_planner->script();
        m_planner->edit([](Plan& plan) { plan.storagePlace = "local"; });
        // Without its trap, the signal would kill the script.
        QVERIFY(m_planner->script().contains("--tmp=") && !m_planner->script().contains("--signal"));
        QVERIFY(m_planner->script().endsWith(before.mid(before.indexOf("set -eo"))));
        edit("# mine", "# still mine");
        QCOMPARE(question(*m_planner).fixes.size(), 3);
        m_planner->apply(question(*m_planner).fixes.first());
        Plan unedited = m_planner->plan();
        unedited.script = {};
        QCOMPARE(changes(scriptOn("pace-ice", unedited), m_planner->script()),
                 "-./program|+./program --fast # still mine");
        QVERIFY(question(*m_planner).code.isEmpty());
    }

    void aClashIsNeverMerged() {
        startOwn();
        const QString before = m_planner->script();
        m_planner->edit([](Plan& plan) { plan.job.command = "./other"; });
        const QList<Fix> fixes = question(*m_planner).fixes;
        QCOMPARE(fixes.size(), 2);
        QVERIFY(m_planner->scriptAfter(fixes[1]).endsWith("\n./other\n"));
        m_planner->apply(fixes[0]);
        QCOMPARE(m_planner->script(), before);
        QVERIFY(question(*m_planner).code.isEmpty());
    }

    void editsAreSavedAndCanBeTakenBack() {
        startOwn();
        edit("# mine", "# " + QString(20'000, '.'));
        Planner other;
        QVERIFY(other.setPlan(parsePlan(planText(m_planner->plan()), {}).value()));
        QCOMPARE(other.script(), m_planner->script());
        edit(" --fast # " + QString(20'000, '.'), {});
        QVERIFY(!m_planner->plan().script.isKept());
    }

    void anOpenedScriptIsResized_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("directives");
        QTest::addColumn<QString>("peaks");
        QTest::addColumn<QString>("changes");
        const auto row = [](const char* cluster, const char* directives, const char* peaks, const char* changes) {
            QTest::addRow("%s: %s", directives, peaks)
                << QString(cluster) << QString(directives) << QString(peaks) << QString(changes);
        };
        row("pace-ice", "-c 7|--mem 15gb # why|-t 61", "- - 13G - -", "---mem 15gb # why|+--mem 16G # why");
        row("", "-c 7|--gres=gpu:k80:1", "- - - - 5h", "+--time=06:00:00");
        row("pace-ice", "-c 16|--mem-per-cpu=2G", "3 - - - -", "--c 16|---mem-per-cpu=2G|+-c 4|+--mem=32G");
        row("pace-ice", "--gres=gpu:H100:1,lscratch:9|--mem=99G", "- - 8G - -", "---mem=99G|+--mem=10G");
        row("pace-ice", "--gres=gpu:A100:1,lscratch:9|-C amd&A100-80GB", "- 8G - - -",
            "---gres=gpu:A100:1,lscratch:9|--C amd&A100-80GB|+--gres=gpu:V100:1,lscratch:9|+-C amd");
        row("pace-ice", "--gpus=H100:1|-p coc-gpu", "- 8G - - -", "---gpus=H100:1|+--gres=gpu:V100:1");
        row("bmrc", "-A gpu_a.prj|-p gpu_a100_80gb|--gres gpu:1", "- 8G - - -", "--p gpu_a100_80gb|+-p gpu_v100_16gb");
        row("pace-ice", "-n 2|--gpus-per-task=V100:1", "- 30G - - -",
            "---gpus-per-task=V100:1|+--gpus-per-task=L40S:1|+--nodes=1|+--cpus-per-task=1");
        row("", "-t 8:00:00|--time-min=4:00:00", "- - - - 1h",
            "--t 8:00:00|---time-min=4:00:00|+-t 01:15:00|+--time-min=01:15:00");
        row("pace-ice", "--gpus-per-node=V100:1 # $SLURM_GPUS_PER_NODE", "- 30G - - -",
            "---gpus-per-node=V100:1 # $SLURM_GPUS_PER_NODE|+--gpus-per-node=L40S:1 # $SLURM_GPUS_PER_NODE");
        row("", "-c 4|--mem-per-cpu=1G # $SLURM_MEM_PER_CPU", "- - 20G - -",
            "---mem-per-cpu=1G # $SLURM_MEM_PER_CPU|+--mem-per-cpu=6G # $SLURM_MEM_PER_CPU");
        row("", "-N 1 -n 4 -c 1|--ntasks-per-node=4 # $SLURM_NTASKS_PER_NODE", "- - 20G - -", "+--mem=24G");
        row("bmrc", "-p short|-t 60", "- - - - 50h", "--p short|--t 60|+-p long|+-t 2-12:00:00");
    }
    void anOpenedScriptIsResized() {
        QFETCH(QString, cluster);
        QFETCH(QString, directives);
        QFETCH(QString, peaks);
        const QString script =
            "#!/bin/bash\n#SBATCH --nice=5\n#SBATCH " + directives.replace("|", "\n#SBATCH ") + "\n\ntouch pwned\n";
        open(script, cluster);
        QCOMPARE(m_planner->script(), script);
        m_planner->edit([&](Plan& plan) { plan.typed = planWith(peaks).typed; });
        QTEST(changes(script, m_planner->script()), "changes");
        QVERIFY(!QFile::exists("pwned"));
    }

    void aHandEditOutlastsTheLastResizing() {
        open("#!/bin/bash\n#SBATCH --mem=99G -J a\n./a\n", "pace-ice");
        m_planner->edit([](Plan& plan) { plan.typed.ram = gibibyte * 8; });
        edit("--mem=10G -J a", "--mem=4G -J b");
        QVERIFY(m_planner->script().contains("--mem=4G -J b"));
        QCOMPARE(m_planner->plan().job.name, "b");
        QVERIFY(codesOf(m_planner->diagnostics()).contains("too-little"));
    }

    void openingChangesNothing() {
        RandomScripts random(5);
        for (int round = 0; round < 600; ++round) {
            const QString script = random.next();
            open(script, QStringList{"", "pace-ice", "bmrc"}.at(round % 3));
            QCOMPARE(m_planner->script(), script);
            QVERIFY(m_planner->chooseCluster(round % 2 == 0 ? "bmrc" : "pace-ice"));
            QCOMPARE(m_planner->script(), script);
            QVERIFY(parsePlan(planText(m_planner->plan()), {}).value() == m_planner->plan());
            m_planner->edit([](Plan& plan) { plan.typed = planWith("2 8G 9G 1G 2h").typed; });
            QVERIFY(m_planner->script().endsWith(script.right(10)));
        }
    }
};

QTEST_GUILESS_MAIN(KeptScriptTest)
#include "kept_script_test.moc"
