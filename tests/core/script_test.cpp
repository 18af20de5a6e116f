#include "core/plan/launchers.h"
#include "core/script/quoting.h"
#include "core/script/worksheet.h"
#include "tests/support/plans.h"
#include "tests/support/random_plans.h"

#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

/// JOBFIT_REFRESH_GOLDEN=1 rewrites the files; read the diff before committing it.
void compareWithGolden(const QString& name, const QString& text) {
    const QString path = testPath("data/scripts/" + name);
    if (qEnvironmentVariableIsSet("JOBFIT_REFRESH_GOLDEN"))
        writeFile(path, text.toUtf8());
    QCOMPARE(text.split('\n'), contentsOf(path).split('\n'));
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void golden_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("peaks");
        QTest::addColumn<QString>("more");
        QTest::newRow("serial") << "pace-ice"
                                << "1 0 3G 2G 45m"
                                << "job = { account = '', command = 'Rscript fit.R' }";
        QTest::newRow("bmrc-gpu") << "bmrc"
                                  << "6 30G 50G 200G 20h"
                                  << "job = { name = 'my \"first\" job #1', account = 'gpu_kir.prj', modules = 'CUDA', "
                                     "mail = 'me@example.org' }";
        QTest::newRow("mpi") << "pace-ice"
                             << "- 0 20G 5G 2h"
                             << "shape.tasks = 48; job.account = ''";
        QTest::newRow("python-conda") << "pace-ice"
                                      << "6 9G 12G 20G 3h"
                                      << "job = { account = '', modules = 'miniforge', environment = 'conda', "
                                         "environment_name = 'vision', command = 'python train.py' }";
        QTest::newRow("r-array") << "pace-ice"
                                 << "4 0 6G 100M 20m"
                                 << "shape.array_size = 40; job = { account = '', modules = 'r', list_file = "
                                    "'sites.txt', command = 'Rscript fit.R \"$JOB_ITEM\"' }";
        QTest::newRow("compiled-hybrid") << "pace-ice"
                                         << "- 0 40G 5G 2h"
                                         << "shape = { tasks = 12, threads = 6 }; job = { account = '', modules = "
                                            "['gcc', 'openmpi'], command = './solver in.dat' }";
        QTest::newRow("two-gpu-nodes")
            << "pace-ice"
            << "16 30G 60G 20G 1h"
            << "shape = { nodes = 2, gpus = 2, uses_all_gpus = true }; job = { account = '', environment = "
               "'apptainer', environment_name = '~/torch.sif', command = 'python train.py' }";
        QTest::newRow("segments") << "pace-ice"
                                  << "4 9G 8G 9G 30h"
                                  << "shape.segments = true; job.account = ''";
        QTest::newRow("measured-trial") << "pace-ice"
                                        << "4 9G 8G 9G 30h"
                                        << "shape.trial = true; job.account = ''";
        QTest::newRow("trial") << "pace-ice"
                               << "- 9G - - -"
                               << "job = { account = '', command = '' }";
    }
    void golden() {
        QFETCH(QString, cluster);
        QFETCH(QString, peaks);
        QFETCH(QString, more);
        compareWithGolden(QTest::currentDataTag() + QString(".sbatch"), scriptOn(cluster, planWith(peaks, more)));
    }

    void goldenExample() {
        Planner planner;
        QVERIFY(planner.openExample());
        compareWithGolden("example.sbatch", planner.script());
        compareWithGolden("example-worksheet.md", planner.worksheet());
    }

    void directivesAreQuotedForSlurm() {
        QCOMPARE(directiveWord("train-1.b"), "train-1.b");
        QCOMPARE(directiveWord("a#b"), "\"a#b\"");
        QCOMPARE(directiveWord("it's \"x\" \\ $y"), "\"it's \\\"x\\\" \\\\ \\$y\"");
        QCOMPARE(directiveWord("a\r\n#SBATCH"), "\"a  #SBATCH\"");
    }

    void textStaysTextInTheShell() {
        RandomPlans random(1);
        QStringList lines;
        QStringList expected;
        for (int round = 0; round < 500; ++round) {
            const QString text = random.oddText();
            lines << "printf '%s\\n' " + shellWord(text) + ' ' + shellPath("/" + text + "x");
            expected << oneLine(text) << oneLine("/" + text + "x");
        }
        const QTemporaryDir folder;
        const Finished bash = run("bash", {}, {folder.path(), lines.join('\n')});
        QCOMPARE(bash.output.chopped(1).split('\n'), expected);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void homeIsTheOnlyShorthandInAPath() {
        QCOMPARE(shellPath("~/a b"), "\"$HOME/a b\"");
        QCOMPARE(shellPath("${HOME}/out"), "\"$HOME/out\"");
        QCOMPARE(shellPath("$HOMEWORK"), "\"$PWD/\\$HOMEWORK\"");
    }

    void resultsGoWhereTheyFit() {
        const QString command = "job.command = 'run $JOB_OUTPUT'";
        QVERIFY(
            scriptOn("pace-ice", planWith("1 0 1G 100G 1h", command)).contains("JOB_OUTPUT=\"$HOME/scratch/results-"));
        QVERIFY(scriptOn("pace-ice", planWith("1 0 1G 1G 1h", command)).contains("JOB_OUTPUT=\"$PWD/results-"));
    }

    void theWarningComesInTimeForTheCopy_data() {
        QTest::addColumn<QString>("peaks");
        QTest::addColumn<QString>("items");
        QTest::addColumn<QString>("directives");
        QTest::addColumn<bool>("isTooLate");
        QTest::newRow("little") << "1 0 1G 1G 10h"
                                << ""
                                << "--time=12:00:00 --signal=B:USR1@300" << false;
        QTest::newRow("all may be results") << "1 0 1G 310G 10h"
                                            << ""
                                            << "--time=12:00:00 --signal=B:USR1@3360" << false;
        QTest::newRow("no room for that") << "1 0 1G 310G 1h"
                                          << ""
                                          << "--time=01:15:00 --signal=B:USR1@420" << true;
        QTest::newRow("known, and given time") << "1 0 1G - 1h"
                                               << "storage.outputs = '200G'"
                                               << "--time=02:00:00 --signal=B:USR1@2280" << false;
        QTest::newRow("up to the limit") << "1 0 1G - 15h"
                                         << "storage.outputs = '900G'"
                                         << "--time=18:00:00 --signal=B:USR1@5400" << true;
    }
    void theWarningComesInTimeForTheCopy() {
        QFETCH(QString, peaks);
        QFETCH(QString, items);
        const Plan plan = planWith(peaks, "hardware.storage_place = 'local'; " + items);
        QTEST(directivesOf(scriptOn("pace-ice", plan)).last(2).join(' '), "directives");
        QTEST(codesOf(sizeOn("pace-ice", plan).diagnostics).contains("copy-time"), "isTooLate");
    }

    void anArrayIsThrottledToWhatAUserMayRun() {
        QVERIFY(scriptOn("pace-ice", planWith("2 9G 4G 1G 5h", "shape.array_size = 20")).contains("--array=0-19%5\n"));
        QVERIFY(scriptOn("bmrc", planWith("2 9G 4G 1G 5h", "shape.array_size = 99")).contains("--array=0-98%24\n"));
        QVERIFY(scriptOn("bmrc", planWith("2 9G 4G 1G 5h", "shape = { array_size = 99, array_throttle = 3 }"))
                    .contains("%3\n"));
    }

    void torchrunStartsTraining_data() {
        QTest::addColumn<QString>("workload");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("launch");
        const QString here = " --nnodes=1 --rdzv_backend=c10d --rdzv_endpoint=localhost:0";
        QTest::newRow("python") << "image-training"
                                << "python3 -m a.b --c"
                                << "torchrun --nproc_per_node=2" + here + " -m -- a.b --c";
        QTest::newRow("its own") << "cuda"
                                 << "torchrun --standalone a.py"
                                 << "torchrun --nproc_per_node=2 --standalone a.py";
        QTest::newRow("inference") << "llm-inference"
                                   << "python a.py"
                                   << "python a.py";
        QTest::newRow("another launcher") << "image-training"
                                          << "accelerate launch a.py"
                                          << "accelerate launch a.py";
    }
    void torchrunStartsTraining() {
        QFETCH(QString, workload);
        QFETCH(QString, command);
        const auto planner = plannerFor("bmrc", workload, "gpus=2");
        planner->edit([&](Plan& plan) { plan.job.command = command; });
        QTEST(planner->script().section('\n', -2, -2), "launch");
    }

    void severalNodesAlwaysMeet_data() {
        QTest::addColumn<QString>("added");
        const char* rendezvous = "--rdzv_backend=c10d --rdzv_endpoint=\"$MASTER_ADDR:";
        QTest::newRow("python a.py conf/standalone.yaml") << rendezvous;
        QTest::newRow("torchrun --nnodes=2 a.py") << rendezvous;
        QTest::newRow("torchrun --master_addr=$MASTER_ADDR a.py") << rendezvous;
        QTest::newRow("srun torchrun --rdzv_endpoint=$MASTER_ADDR a.py")
            << "--nnodes=2 --rdzv_backend=c10d --rdzv_endpoint=$";
        QTest::newRow("torchrun --standalone a.py") << "";
        QTest::newRow("accelerate launch a.py") << "";
    }
    void severalNodesAlwaysMeet() {
        QFETCH(QString, added);
        Plan plan = planWith("8 9G 20G 1G 1h", "shape = { nodes = 2, gpus = 2, uses_all_gpus = true }");
        plan.job.command = QTest::currentDataTag();
        QVERIFY(scriptOn("pace-ice", plan).contains(added) &&
                scriptOn("pace-ice", plan).contains("export MASTER_ADDR="));
        QCOMPARE(codesOf(sizeOn("pace-ice", plan).diagnostics).contains("no-rendezvous"), added.isEmpty());
    }

    void redirectionsAreForAllTasks_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<bool>("isOverwritten");
        QTest::newRow("pw.x < in > out") << " < in > out" << false;
        QTest::newRow("./a \"b > c\" 2>&1 | tee log") << " 2>&1 | tee log" << false;
        QTest::newRow("./a x2>>\"$JOB_OUTPUT/o\"") << ">>\"$JOB_OUTPUT/o\"" << false;
        QTest::newRow("./a > out.$SLURM_PROCID") << "" << false;
        QTest::newRow("./a -t $(nproc) > o_$(date +%F)") << " > o_$(date +%F)" << false;
        QTest::newRow("zcat in | ./a") << "" << false;
        QTest::newRow("zcat in | ./a>out") << "" << true;
        QTest::newRow("./a > out -v") << "" << true;
        QTest::newRow("cd b && ./a > out") << "" << true;
        QTest::newRow("cd b && ./a 2> /dev/null") << "" << false;
    }
    void redirectionsAreForAllTasks() {
        const QString command = QTest::currentDataTag();
        QTEST(command.mid(sharedEndingAt(command)), "ending");
        QTEST(overwritesSharedFile(command), "isOverwritten");
    }

    void textStaysTextInTheWorksheet() {
        const Plan plan = planWith("1 0 1G 1G 1h", "job.name = '<img src=x> *a* | [b](c)'");
        QVERIFY(writeWorksheet(plan, sizeOn("bmrc", plan), nullptr)
                    .startsWith("# Sizing worksheet: \\<img src=x\\> \\*a\\* \\| \\[b\\](c)"));
    }

    void randomScriptsAreShellcheckClean() {
        const QTemporaryDir folder;
        QStringList files;
        RandomPlans random(2);
        for (const char* cluster : {"pace-ice", "bmrc", "roihu", "delta", "archer2"}) {
            for (int round = 0; round < 120; ++round) {
                const QString script = scriptOn(cluster, random.next());
                if (script.isEmpty())
                    continue;
                QVERIFY(!script.contains('\r'));
                files << folder.filePath(QString::number(files.size()));
                writeFile(files.last(), script.toUtf8());
            }
        }
        QVERIFY(files.size() > 200);
        const Finished check = run("shellcheck", files);
        QVERIFY2(check.status == 0, qPrintable(check.output + check.errors));
    }
};

QTEST_GUILESS_MAIN(ScriptTest)
#include "script_test.moc"
