#include "tests/ui/driver.h"
#include "ui/widgets/script_editor.h"

#include <QApplication>
#include <QMenu>
#include <QTemporaryDir>
#include <QTextDocumentFragment>

using namespace jobfit;
using namespace jobfit::testing;
using ui::Wizard;

class ScriptPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void toTheExamplesScript() {
        Driver::press(Qt::Key_E, Qt::AltModifier);
        Driver::press(Qt::Key_7, Qt::AltModifier);
    }

    void open(Driver& driver, const QByteArray& script) {
        writeFile(m_folder.filePath("job.sh"), script);
        driver.wizard().open(m_folder.filePath("job.sh"));
    }

private slots:
    void anEditIsCheckedKeptAndPatched() {
        Driver driver;
        toTheExamplesScript();
        QVERIFY(Driver::tabTo("script"));
        Driver::press(Qt::Key_End, Qt::ControlModifier);
        Driver::type("#SBATCH --nice\ntrue");
        auto* editor = driver.shown<ui::ScriptEditor>("script");
        QCOMPARE(editor->findingOn(editor->blockCount() - 1)->code, "late-directive");
        driver.willAnswer({QDialog::Accepted});
        Driver::press(Qt::Key_F, Qt::AltModifier);
        QVERIFY(driver.lastDiff().contains("+ #SBATCH --nice"));
        QVERIFY(!driver.shown("late-directive"));

        Driver::press(Qt::Key_3, Qt::AltModifier);
        QVERIFY(Driver::tabTo("ram"));
        Driver::type("10");
        Driver::press(Qt::Key_6, Qt::AltModifier);
        QVERIFY(Driver::tabTo("modules"));
        Driver::type("gcc\n");
        QVERIFY(driver.text("script").contains("--mem=12G") && driver.text("script").contains("load anaconda3"));
        driver.shown("script-outdated")->findChild<QWidget*>("fix0")->setFocus();
        driver.willAnswer({QDialog::Rejected});
        Driver::type(" ");
        QVERIFY(driver.text("script").contains("load anaconda3"));
        driver.willAnswer({QDialog::Accepted});
        Driver::type(" ");
        QVERIFY(driver.text("script").contains("load gcc") && driver.text("script").contains("--nice"));
    }

    void anOpenedScriptIsRepairedAndResized() {
        Driver driver;
        const QByteArray original =
            "\xef\xbb\xbf#!/bin/bash\r\n#SBATCH\xc2\xa0--mem=64G\r\n#SBATCH --time=12:00\r\n./a # <b>\r\n";
        open(driver, original);
        QCOMPARE(driver.wizard().currentId(), Wizard::ScriptStep);
        QVERIFY(driver.shown("line-ends") && driver.shown("byte-order-mark") && driver.shown("typography"));
        driver.willAnswer({QDialog::Accepted});
        Driver::press(Qt::Key_F, Qt::AltModifier);
        driver.shown("time-in-minutes")->findChild<QWidget*>("line")->setFocus();
        Driver::type(" ");
        QCOMPARE(driver.shown<ui::ScriptEditor>("script")->textCursor().blockNumber(), 2);
        driver.shown("time-in-minutes")->findChild<QWidget*>("fix0")->setFocus();
        driver.willAnswer({QDialog::Accepted});
        Driver::type(" ");

        Driver::press(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(driver.text("ramEcho"), "64 GB (as the script asks)");
        Driver::type("\t\t5");
        Driver::press(Qt::Key_7, Qt::AltModifier);
        driver.willAnswer({m_folder.filePath("job-new.sh")});
        Driver::type("\n");
        QCOMPARE(contentsOf(m_folder.filePath("job-new.sh")),
                 "#!/bin/bash\n#SBATCH --mem=6G\n#SBATCH --time=12:00:00\n./a # <b>\n");
        QCOMPARE(QFileInfo(m_folder.filePath("job.sh")).size(), original.size());
    }

    void exports() {
        Driver driver;
        open(driver, "#!/bin/bash\n#SBATCH -J \"<i>\" --mem=4G -t 90\necho '</pre><script>' &amp;\n");
        const QList<QAction*> actions = driver.shown("export")->findChild<QMenu*>()->actions();
        for (QAction* action : actions) {
            driver.willAnswer({m_folder.filePath("handout")});
            action->trigger();
        }
        const QString html = contentsOf(m_folder.filePath("handout.html"));
        QVERIFY(html.contains("font-weight:bold\">#SBATCH</span>") && !html.contains("<script>"));
        QCOMPARE(QTextDocumentFragment::fromHtml(html).toPlainText().trimmed(), driver.text("script").trimmed());
        QVERIFY(contentsOf(m_folder.filePath("handout.md")).contains("> CPU-192GB"));
        const QString pdf = contentsOf(m_folder.filePath("handout.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Subtype /Image"));
    }

    void condaBringsItsModule() {
        Driver driver;
        Driver::enterPeaks("4\t0\t8\t1\t2");
        Driver::type("\n\n");
        QVERIFY(Driver::tabTo("environment"));
        Driver::press(Qt::Key_Down);
        QCOMPARE(driver.plan().job.modules, QStringList{"anaconda3"});
        Driver::press(Qt::Key_Down);
        QVERIFY(driver.plan().job.modules.isEmpty());
    }

    void stepSixAsksForWhatTheJobNeeds() {
        Driver driver;
        Driver::enterPeaks("4\t0\t8\t1\t2");
        Driver::type("\n\n");
        QVERIFY(!driver.shown("list") && !driver.shown("torchrun"));
        driver.shown("examples")->findChild<QMenu*>()->actions().last()->trigger();
        writeFile(m_folder.filePath("inputs.txt"), "a\r\n\r\nb\r\nc");
        QVERIFY(Driver::tabTo("countList"));
        driver.willAnswer({m_folder.filePath("inputs.txt")});
        Driver::type(" ");
        QVERIFY(Driver::tabTo("environment"));
        Driver::type("v\t~/my env\n");
        QVERIFY(driver.text("script").contains("--array=0-2\n"));
        QVERIFY(driver.text("script").contains("source \"$HOME/my env/bin/activate\""));
    }
};

QTEST_MAIN(ScriptPageTest)
#include "script_page_test.moc"
