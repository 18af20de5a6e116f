#include "core/plan/plan_file.h"
#include "tests/support/plans.h"
#include "tests/support/random_plans.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

class PlanFileTest : public QObject {
    Q_OBJECT

private slots:
    void versionOneOpensWhole() {
        const QString path = testPath("data/plans/version-1.toml");
        Planner planner;
        QVERIFY(planner.openPlan(path));
        const Plan& plan = planner.plan();
        QCOMPARE(planner.cluster()->title, "Lab");
        QCOMPARE(*plan.typed.cores, core * 21 / 2);
        QCOMPARE(*plan.typed.ram, mebibyte * 39424);
        QCOMPARE(plan.typedRun.outcome, Outcome::OutOfRam);
        QCOMPARE(plan.headroom.of(Resource::Time), Percent(40));
        QCOMPARE(*plan.storageItems.total(), mebibyte * 239104);
        QCOMPARE(plan.job.name, "résumé \"1\"");
        QCOMPARE(plan.evidence.first().figures.ram.kind, FigureKind::LowerBound);
        QVERIFY(planner.sizing().isReady());

        // Whole: each line of the file comes out again.
        const QStringList saved = planText(plan).split('\n');
        for (const QString& line : contentsOf(path).split('\n'))
            QVERIFY2(line.startsWith('#') || saved.contains(line), qPrintable(line));
    }

    void aSavedPlanReopensEqual() {
        RandomPlans random(1);
        for (int round = 0; round < 1000; ++round) {
            Plan plan = random.next();
            plan.job.setup = random.oddText() + QChar(round % 256);
            plan.script = {random.oddText(), random.oddText(), random.oddText()};
            plan.settings[random.oddText()] = random.oddText();
            if (round % 10 == 0)
                plan.clusterProfile = clusterNamed("pace-ice").profileText;
            const Result<Plan> reopened = parsePlan(planText(plan), "plan.toml");
            QVERIFY2(reopened, reopened ? "" : qPrintable(reopened.error().toString() + '\n' + planText(plan)));
            QVERIFY2(*reopened == plan, qPrintable(planText(plan)));
        }
    }

    void asEditorsSaveIt_data() {
        const QString text = contentsOf(testPath("data/plans/version-1.toml"));
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("CRLF") << QString(text).replace("\n", "\r\n").toUtf8();
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + text.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
    }
    void asEditorsSaveIt() {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        writeFile(folder.filePath("plan.toml"), bytes);
        Planner clean;
        Planner other;
        QVERIFY(clean.openPlan(testPath("data/plans/version-1.toml")));
        QVERIFY(other.openPlan(folder.filePath("plan.toml")));
        QVERIFY(other.plan() == clean.plan());
    }

    void aBadFileLosesNothing_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("mention");
        const QByteArray head = "plan_format = 1\n";
        QTest::newRow("empty") << QByteArray() << "not a jobfit plan";
        QTest::newRow("newer") << QByteArray("plan_format = 99\nnew_key = 1") << "newer jobfit";
        QTest::newRow("misspelt") << head + "[peaks]\nrma = '4G'" << "plan.toml:3: peaks.rma: Unknown key";
        QTest::newRow("bare size") << head + "[peaks]\nram = 16" << "plan.toml:3: peaks.ram: “16” has no unit";
        QTest::newRow("unquoted") << head + "[peaks]\nram = 16 GB" << "straight quotes";
        QTest::newRow("range") << head + "shape.tasks = 0" << "shape.tasks";
        QTest::newRow("cluster") << head + "cluster = 'nowhere'" << "no cluster called “nowhere”";
        QTest::newRow("setting") << head + "settings.cuda = 11" << "Choose from: 12, 13";
        QTest::newRow("binary") << QByteArray("\x89PNG\0\1", 6) << "not UTF-8";
        QTest::newRow("huge") << QByteArray(9 << 20, '#') << "larger than 8 MB";
        QTest::newRow("deep keys") << head + QByteArray("a.").repeated(400'000) + "a = 1" << "limit";
        QTest::newRow("deep keys within the limit")
            << head + QByteArray("a.").repeated(9'000) + "a = 1" << "Unknown key";
    }
    void aBadFileLosesNothing() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, mention);
        const QTemporaryDir folder;
        writeFile(folder.filePath("plan.toml"), bytes);
        Planner planner;
        QVERIFY(planner.openExample());
        const QString script = planner.script();
        const Result<void> opened = planner.openPlan(folder.filePath("plan.toml"));
        QVERIFY(!opened);
        QVERIFY2(opened.error().toString().contains(mention), qPrintable(opened.error().toString()));
        QCOMPARE(planner.script(), script);
    }

    void editsApplyInAnyOrder() {
        QCOMPARE(withEdits(u"--mem=16 --time=12:00", {{16, 5, "12:00:00"}, {8, 0, "G"}, {8, 0, "B"}}),
                 "--mem=16GB --time=12:00:00");
    }
};

QTEST_GUILESS_MAIN(PlanFileTest)
#include "plan_file_test.moc"
