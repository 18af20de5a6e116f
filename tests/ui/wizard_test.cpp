#include "tests/ui/driver.h"
#include "ui/widgets/tier_chart.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QTemporaryDir>
#include <QWindow>

using namespace jobfit;
using namespace jobfit::testing;
using ui::Wizard;

namespace {

const char* const examplePeaks = "11\t12 GB\t38\t310g\t10h";

} // namespace

class WizardTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleFromKeysToFile() {
        Driver driver;
        Driver::enterPeaks(examplePeaks);
        QCOMPARE(driver.text("coresNeed"), "13.2 cores");
        QCOMPARE(driver.text("vramRequest"), "1 × V100 16GB");
        QCOMPARE(driver.shown("summary")->accessibleDescription(),
                 "16 cores, 1 × V100 16GB, 48 GB RAM, 400 GB storage, 12 h");

        Driver::type("\n");
        const ui::TierBar first = driver.shown<ui::TierChart>("chart")->bars().first();
        QCOMPARE(first.name, "V100");
        QVERIFY(first.isChosen);
        QCOMPARE(first.load->peak, 0.75);
        QVERIFY(qAbs(first.load->need - 0.9) < 1e-6);

        Driver::type("\nmy job\tpython train.py");
        Driver::press(Qt::Key_N, Qt::AltModifier);
        const QString script = driver.text("script");
        QCOMPARE(
            directivesOf(script).mid(0, 9),
            QStringList({"--job-name=\"my job\"", "--output=my-job-%j.out", "--nodes=1", "--ntasks=1",
                         "--cpus-per-task=16", "--gres=gpu:V100:1", "--mem=48G", "--tmp=400G", "--time=12:00:00"}));
        QVERIFY(script.contains("\npython train.py\n"));

        const QTemporaryDir folder;
        driver.willAnswer({folder.filePath("first")});
        Driver::type("\n");
        QCOMPARE(contentsOf(folder.filePath("first.sbatch")), script);
        QVERIFY(driver.wizard().isVisible());
        QVERIFY(driver.text("nextSteps")
                    .contains(QRegularExpression("\nscp .*/first.sbatch USER@login-ice.*\nsbatch first.sbatch")));
        Driver::press(Qt::Key_C, Qt::AltModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), script);
    }

    void savingAsksBeforeOverwriting() {
        Driver driver;
        Driver::press(Qt::Key_E, Qt::AltModifier);
        Driver::press(Qt::Key_7, Qt::AltModifier);
        const QTemporaryDir folder;
        writeFile(folder.filePath("old.sbatch"), "precious");
        driver.willAnswer({folder.filePath("old"), QMessageBox::No, QString()});
        Driver::type("\n");
        QVERIFY(driver.hasAnsweredAll());
        QCOMPARE(contentsOf(folder.filePath("old.sbatch")), "precious");
        driver.willAnswer({folder.filePath("old"), QMessageBox::Yes});
        Driver::type("\n");
        QCOMPARE(contentsOf(folder.filePath("old.sbatch")), contentsOf(testPath("data/scripts/example.sbatch")));
    }

    void anUnclearPeakStopsNextAndSaysWhy() {
        Driver driver;
        Driver::enterPeaks("");
        QCOMPARE(driver.wizard().currentId(), Wizard::PeaksStep);
        QVERIFY(driver.shown("no-peaks"));
        Driver::type("4\t\t8\t\t12:00\n");
        QCOMPARE(driver.wizard().currentId(), Wizard::PeaksStep);
        QVERIFY(driver.text("timeEcho").contains("12 h or, as Slurm reads it, 12 min"));
        QVERIFY(!driver.plan().typed.time);
        Driver::type(":00");
        QCOMPARE(driver.text("timeEcho"), "12 h (typed)");
        Driver::type("\n");
        QCOMPARE(driver.wizard().currentId(), Wizard::HeadroomStep);
    }

    void backAndTheStepListLoseNothing() {
        Driver driver;
        Driver::press(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(driver.wizard().currentId(), Wizard::ClusterStep);
        Driver::enterPeaks(examplePeaks);
        Driver::type("\n\nname\n");
        const Plan before = driver.plan();
        Driver::press(Qt::Key_Escape);
        Driver::press(Qt::Key_1, Qt::AltModifier);
        Driver::press(Qt::Key_4, Qt::AltModifier);
        Driver::press(Qt::Key_B, Qt::AltModifier);
        QCOMPARE(driver.text("storage"), "310g");
        QVERIFY(driver.plan() == before);
    }

    void theSliderMovesTheRequest() {
        Driver driver;
        Driver::enterPeaks(examplePeaks);
        Driver::press(Qt::Key_PageUp);
        Driver::press(Qt::Key_PageUp);
        QCOMPARE(driver.text("ramRequest"), "52 GB");
        QVERIFY(Driver::tabTo("headroomFold"));
        Driver::type(" ");
        QVERIFY(Driver::tabTo("timeHeadroom"));
        Driver::press(Qt::Key_Home);
        QCOMPARE(driver.text("timeRequest"), "10 h");
        QCOMPARE(driver.text("ramRequest"), "52 GB");
        QVERIFY(driver.shown("thin-headroom"));
    }

    void anotherTierByKeyOrClick() {
        Driver driver;
        Driver::enterPeaks(examplePeaks);
        Driver::type("\n");
        Driver::press(Qt::Key_Down);
        QCOMPARE(driver.sizing().request.tier, "RTX6000");
        auto* chart = driver.shown<ui::TierChart>("chart");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->rowBox(2).center().toPoint());
        QCOMPARE(driver.sizing().request.tier, "L40S");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->rowBox(0).center().toPoint());
        QCOMPARE(driver.plan().tier, QString());
        QCOMPARE(chart->bars().size(), 6);
        QVERIFY(Driver::tabTo("showAll"));
        Driver::type(" ");
        QCOMPARE(chart->bars().size(), 10);
    }

    void whenNothingFitsAFixIsOneKeyAway() {
        Driver driver;
        Driver::enterPeaks("4\t130\t16\t5\t2");
        Driver::type("\n");
        QVERIFY(driver.shown("vram-capacity")->accessibleName().contains("15.6 GB short"));
        Driver::type("\n\n\n");
        QCOMPARE(driver.wizard().currentId(), Wizard::ScriptStep);
        QVERIFY(!driver.shown("script"));
        QVERIFY(Driver::tabTo("fix0"));
        Driver::type(" ");
        QVERIFY(driver.text("script").contains("--gres=gpu:H200:1"));
    }

    void theWorkloadsQuestionsPickTheCard() {
        Driver driver;
        Driver::press(Qt::Key_Home);
        Driver::type("\n");
        QVERIFY(Driver::tabTo("gpu_use"));
        Driver::type("T");
        QVERIFY(Driver::tabTo("bf16"));
        Driver::type(" \n4\t8\t16\t5\t2\n\n\n\n");
        QCOMPARE(driver.sizing().request.gpuModel, "A100 40GB");
        // BMRC wants an account, and Next leads to it.
        QCOMPARE(driver.wizard().currentId(), Wizard::JobStep);
        Driver::type("gpu_kir.prj\n");
        QVERIFY(driver.text("script").contains("--account=gpu_kir.prj\n#SBATCH --partition=gpu_a100_40gb"));
    }

    void aRecipeFillsThePeaksAndAWhatIfIsOneKeyAway() {
        Driver driver;
        Driver::type("\n");
        for (int presses = 0; presses < 4; ++presses)
            Driver::press(Qt::Key_Down);
        Driver::type("\t");
        Driver::press(Qt::Key_A, Qt::ControlModifier);
        Driver::type("70B");
        QCOMPARE(driver.text("modelEcho"), "70 billion parameters");
        QVERIFY(driver.shown("memoryBar")->accessibleDescription().startsWith("Weights 130"));
        QVERIFY(!driver.sizing().isReady());
        driver.shown("what-if")->findChild<QWidget*>("fix0")->setFocus();
        Driver::type(" ");
        QCOMPARE(driver.shown("method")->property("currentData").toString(), "qlora");
        QVERIFY(driver.sizing().isReady());
        Driver::press(Qt::Key_N, Qt::AltModifier);
        QVERIFY(driver.text("timeEcho").endsWith("(recipe, a guess)"));
        Driver::type("\t\t\t\t3h");
        QCOMPARE(driver.text("timeEcho"), "3 h (typed)");
    }

    void kumoMeasuresAFolderAndShowsBothColumns() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("tables/users.parquet"), QByteArray(3 << 20, 'x'));
        Driver driver;
        Driver::type("\nK\t100");
        QCOMPARE(driver.text("ramMinimum"), "14 GB");
        QCOMPARE(driver.text("ramEstimate"), "150 GB");
        QCOMPARE(driver.text("vramEstimate"), "unknown");
        driver.willAnswer({folder.filePath("tables")});
        Driver::type("\t ");
        QTRY_COMPARE(driver.text("source_size"), "3 MB");
        QCOMPARE(driver.text("storageEstimate"), "12 MB");
    }

    void aPastedLogFillsThePeaksAndABadOneWipesNothing() {
        Driver driver;
        Driver::type("\n\n3");
        QGuiApplication::clipboard()->setText(contentsOf(testPath("data/evidence/sacct_parsable_timeout.txt")));
        Driver::press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(driver.text("ramEcho"), "at least 7 GB (imported from pasted text, a lower bound)");
        QCOMPARE(driver.text("coresEcho"), "3 cores (typed)");
        QVERIFY(driver.shown("out-of-time"));
        const Plan before = Plan(driver.plan());
        QGuiApplication::clipboard()->setText(contentsOf(testPath("data/evidence/sacct_table_default_columns.txt")));
        Driver::press(Qt::Key_A, Qt::AltModifier);
        QTRY_VERIFY(driver.shown("unreadable"));
        QVERIFY(driver.shown("unreadable")->accessibleName().contains("Run: sacct -j 5120390"));
        QVERIFY(driver.plan() == before);
    }

    void aDroppedPipelineIsPickedFrom() {
        Driver driver;
        Driver::type("\n\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(testPath("data/evidence/nextflow_trace.txt"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(driver.wizard().windowHandle(), &enter);
        QApplication::sendEvent(driver.wizard().windowHandle(), &drop);
        QTRY_VERIFY(driver.text("evidenceFigures1").simplified().contains("RAM 24 GB to 27.5 GB"));
        QVERIFY(Driver::tabTo("evidence1"));
        Driver::type(" ");
        QVERIFY(driver.text("ramEcho").startsWith("3.1 MB"));
        Driver::type("\t ");
        QCOMPARE(driver.plan().evidence.size(), 2);
    }

    void twoTrialsAreScaledAndPlotted() {
        const QTemporaryDir folder;
        Driver driver;
        writeFile(folder.filePath("small"),
                  "1.0user 0.0system 1:40.00elapsed 1%CPU (0avgtext+0avgdata 2097152maxresident)k");
        writeFile(folder.filePath("large"),
                  "1.0user 0.0system 4:20.00elapsed 1%CPU (0avgtext+0avgdata 3145728maxresident)k");
        driver.wizard().open(folder.filePath("small"));
        driver.wizard().open(folder.filePath("large"));
        QTRY_COMPARE(driver.plan().evidence.size(), 2);
        QVERIFY(Driver::tabTo("trialFold"));
        Driver::type(" \t101k\t\t\t1,000");
        QVERIFY(Driver::tabTo("trialSamples3"));
        Driver::type("5000x\n");
        QCOMPARE(driver.wizard().currentId(), Wizard::PeaksStep);
        Driver::press(Qt::Key_Backspace);
        QCOMPARE(driver.shown("timeTrend")->accessibleName(), "Time: 1 h 9 min for the full run");
        QCOMPARE(driver.shown("ramTrend")->accessibleName(), "RAM: 27 GB for the full run");
    }

    void aLongReadShowsProgressAndCanBeCancelled() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("long.log"), QByteArray("step done\n").repeated(20'000'000) + "1G\t./data\n");
        Driver driver;
        driver.wizard().open(folder.filePath("long.log"));
        QVERIFY(driver.shown("readProgress"));
        Driver::type("7");
        QCOMPARE(driver.text("coresEcho"), "7 cores (typed)");
        QTest::mouseClick(driver.shown("cancelRead"), Qt::LeftButton);
        QTRY_VERIFY(!driver.shown("readProgress"));
        QVERIFY(driver.plan().evidence.isEmpty());
    }

    void storageAddsUp() {
        Driver driver;
        Driver::type("\n\n");
        QVERIFY(Driver::tabTo("storageFold"));
        Driver::type(" \t10\t\t5\t\t\t2\t3");
        QCOMPARE(driver.text("storageEcho"), "21 GB (typed)");
    }

    void noClusterLeadsToTheWorksheet() {
        Driver driver;
        Driver::press(Qt::Key_End);
        Driver::enterPeaks(examplePeaks);
        Driver::type("\n");
        QCOMPARE(driver.wizard().currentId(), Wizard::ScriptStep);
        QVERIFY(driver.text("worksheet").contains("45.6 GB"));
    }

    void closingAsksAndThePlanReopens() {
        const QTemporaryDir folder;
        Plan saved;
        {
            Driver driver;
            Driver::enterPeaks(examplePeaks);
            saved = driver.plan();
            driver.willAnswer({QMessageBox::Cancel});
            QVERIFY(!driver.wizard().close());
            driver.willAnswer({QMessageBox::Save, folder.filePath("plan")});
            QVERIFY(driver.wizard().close());
        }
        Driver driver;
        driver.wizard().open(folder.filePath("plan.toml"));
        QVERIFY(driver.plan() == saved);
        QCOMPARE(driver.text("ram"), "38 GB");
    }

    void aBrokenFileIsNamedAndChangesNothing() {
        writeFile(userDataFolder() + "/clusters/<b>lab.toml", "title = 'Lab'\ntier = 3");
        Driver driver;
        QDir(userDataFolder()).removeRecursively();
        QVERIFY(driver.shown("broken-profile")->accessibleName().contains("<b>lab.toml:2: tier"));
        driver.wizard().open(testPath("../resources/gpus.toml"));
        QVERIFY(driver.shown("cannot-open"));
        QCOMPARE(driver.plan().clusterId, "pace-ice");
        driver.wizard().open(testPath("data/clusters/delta.toml"));
        QTRY_VERIFY(!driver.shown("cannot-open"));
        QCOMPARE(driver.shown("cluster")->property("currentText").toString(), "NCSA Delta (from a file)");
    }

    void withNoDisplayItAdvises() {
        RunOptions bare;
        for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
            bare.environment.remove(name);
        const Finished done = run(programPath("jobfit"), {}, bare);
        QCOMPARE(done.status, 1);
        QVERIFY(done.errors.contains("ssh -X") && done.errors.contains("jobfit-cli"));
    }
};

QTEST_MAIN(WizardTest)
#include "wizard_test.moc"
