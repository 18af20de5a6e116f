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
        QCOMPARE(directiveWord("it's \"x\" \\ $y"), "\"it's \\\"x\\\" \\\\ $y\"");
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
