#include "tests/support/plans.h"
#include "ui/theme.h"
#include "ui/wizard.h"

#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

/// From one changed setting to everything that follows from it, what-ifs included.
class EditBenchmark : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void changeBatch(Planner& planner) {
        planner.edit([](Plan& plan) { plan.settings["batch"] = plan.settings["batch"] == "2" ? "4" : "2"; });
    }

private slots:
    void initTestCase_data() {
        QString profile = "title = 'Large'\n[limits]\ntime = '48 h'\n";
        for (int tier = 0; tier < 100; ++tier) {
            profile +=
                QString("[[tier]]\nname = 't%1'\nnodes = 4\ncores = %2\nram = '%3 GB'\nlocal_disk.size = '1 TB'\n"
                        "gpu = { model = '%4', per_node = 4 }\n")
                    .arg(tier)
                    .arg(8 + tier)
                    .arg(32 + tier * 8)
                    .arg(gpuCatalogue().at(tier % gpuCatalogue().size()).id);
        }
        writeFile(m_folder.filePath("large.toml"), profile.toUtf8());
        QTest::addColumn<QString>("cluster");
        QTest::newRow("15 tiers") << "pace-ice";
        QTest::newRow("100 tiers") << m_folder.filePath("large.toml");
    }

    void library() {
        QFETCH_GLOBAL(QString, cluster);
        Planner planner;
        QVERIFY(planner.chooseCluster(cluster) && planner.chooseWorkload("llm-training"));
        QBENCHMARK {
            changeBatch(planner);
            QVERIFY(!planner.script().isEmpty());
        }
    }

    void painted_data() {
        QTest::addColumn<int>("step");
        QTest::newRow("estimate") << int{ui::Wizard::WorkloadStep};
        QTest::newRow("chart") << int{ui::Wizard::HardwareStep};
        QTest::newRow("script") << int{ui::Wizard::ScriptStep};
    }
    void painted() {
        QFETCH_GLOBAL(QString, cluster);
        QFETCH(int, step);
        ui::applyTheme(false);
        ui::Wizard wizard;
        Planner& planner = *wizard.findChild<Planner*>();
        QVERIFY(planner.chooseCluster(cluster) && planner.chooseWorkload("llm-training"));
        wizard.show();
        wizard.goTo(step);
        QVERIFY(QTest::qWaitForWindowExposed(&wizard));
        QBENCHMARK {
            changeBatch(planner);
            for (int turn = 0; turn < 8; ++turn)
                QCoreApplication::processEvents();
        }
    }
};

QTEST_MAIN(EditBenchmark)
#include "edit_benchmark.moc"
