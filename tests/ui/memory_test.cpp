#include "core/planner/state_folder.h"
#include "core/planner/unsaved_plans.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QSettings>
#include <QTemporaryDir>

#include <sys/stat.h>

using namespace jobfit;
using namespace jobfit::testing;
using ui::Wizard;

/// What survives a window, and a disk that fails.
class MemoryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QFileInfoList unsaved() { return QDir(stateFolder() + "/unsaved").entryInfoList({"*.toml"}); }

private slots:
    void init() {
        QSettings().clear();
        QDir(stateFolder()).removeRecursively();
    }

    void aLostWindowsWorkIsOfferedAgain() {
        Plan lost;
        {
            Driver driver;
            driver.wizard().start();
            Driver::enterPeaks("4\t0\t7\t1\t2");
            Driver other;
            other.wizard().start();
            Driver::enterPeaks("1\t0\t1\t1\t1");
            QVERIFY(!other.shown("resume"));
            QTRY_COMPARE(unsaved().size(), 2);
            other.willAnswer({QMessageBox::Discard});
            other.wizard().close();
            QTRY_COMPARE(unsaved().size(), 1);
            lost = driver.plan();
        }
        QVERIFY(QFile::rename(unsaved().first().filePath(), stateFolder() + "/unsaved/login2@1@a.toml"));
        Driver driver;
        driver.wizard().start();
        QTRY_VERIFY(driver.shown("resume"));
        Driver::press(Qt::Key_U, Qt::AltModifier);
        QVERIFY(driver.plan() == lost);
        QCOMPARE(driver.wizard().currentId(), Wizard::HeadroomStep);
        QTRY_VERIFY(unsaved().size() == 1 && !unsaved().first().fileName().startsWith("login2"));
        driver.willAnswer({QMessageBox::Cancel});
        QVERIFY(!driver.wizard().close());
    }

    void aReturningUserGoesStraightToTheScript() {
        QString script;
        {
            Driver driver;
            driver.wizard().start();
            QApplication::clipboard()->setText("NodeName=a[1-4] CPUs=8 RealMemory=64000\nPartitionName=main Nodes=ALL");
            QVERIFY(Driver::tabTo("elsewhereFold"));
            Driver::type(" ");
            Driver::press(Qt::Key_A, Qt::AltModifier);
            QTRY_COMPARE(driver.plan().clusterId, "pasted cluster");
            driver.wizard().next();
            Driver::type("\n4\t0\t7\t1\t2\n\n\n");
            QVERIFY(Driver::tabTo("moreFold"));
            Driver::type(" ");
            QVERIFY(Driver::tabTo("optionalAccount"));
            Driver::type("lab");
            Driver::press(Qt::Key_N, Qt::AltModifier);
            driver.willAnswer({m_folder.filePath("job.sbatch")});
            Driver::type("\n");
            script = driver.text("script");
            QVERIFY(driver.wizard().close());
        }
        QVERIFY(unsaved().isEmpty());
        Driver driver;
        driver.wizard().start();
        QVERIFY(driver.plan().job.account == "lab" && driver.wizard().planner().cluster()->tiers.first().nodes == 4);
        QTRY_VERIFY(driver.shown("recent"));
        auto* menu = driver.shown("recent")->findChild<QMenu*>();
        emit menu->aboutToShow();
        menu->actions().first()->trigger();
        QCOMPARE(driver.text("script"), script);

        Driver next;
        next.wizard().start();
        Driver::press(Qt::Key_Home);
        QVERIFY(next.plan().clusterId == "bmrc" && next.plan().job.account.isEmpty());
        Driver::press(Qt::Key_E, Qt::AltModifier);
        QVERIFY(next.wizard().close());
        QTRY_COMPARE(QSettings().value("cluster/id").toString(), "pasted cluster");
    }

    void aDiskThatHangsLeavesTheWindowAlive() {
        const QString pipe = m_folder.filePath("hanging.toml");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        Driver driver;
        driver.willAnswer({QMessageBox::Cancel});
        driver.wizard().open(pipe);
        QVERIFY(driver.hasAnsweredAll() && driver.shown("cannot-open"));
    }

    void aPlaceThatCannotBeWrittenIsNamed() {
        writeFile(stateFolder() + "/unsaved", "not a folder");
        Driver driver;
        driver.wizard().start();
        Driver::enterPeaks("4\t0\t7\t1\t2");
        driver.willAnswer({QMessageBox::Ok});
        QTRY_VERIFY(driver.hasAnsweredAll());
        driver.willAnswer({"/proc/plan.toml", QMessageBox::Ok});
        Driver::press(Qt::Key_P, Qt::AltModifier);
        QTRY_VERIFY(driver.hasAnsweredAll());
        driver.willAnswer({QMessageBox::Cancel});
        QVERIFY(!driver.wizard().close());
    }
};

QTEST_MAIN(MemoryTest)
#include "memory_test.moc"
