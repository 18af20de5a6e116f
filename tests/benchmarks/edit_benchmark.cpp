#include "tests/support/plans.h"
#include "ui/theme.h"
#include "ui/wizard.h"

#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

/// From one changed number to everything that follows from it.
class EditBenchmark : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void changeVram(Planner& planner) {
        planner.edit([](Plan& plan) { plan.typed.vram = gibibyte * (plan.typed.vram == gibibyte * 12 ? 30 : 12); });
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
        QVERIFY(planner.openExample() && planner.chooseCluster(cluster));
        QBENCHMARK {
            changeVram(planner);
            QVERIFY(!planner.script().isEmpty());
        }
    }

    void painted_data() {
        QTest::addColumn<int>("step");
        QTest::newRow("chart") << int{ui::Wizard::HardwareStep};
        QTest::newRow("script") << int{ui::Wizard::ScriptStep};
    }
    void painted() {
        QFETCH_GLOBAL(QString, cluster);
        QFETCH(int, step);
        ui::applyTheme(false);
        ui::Wizard wizard;
        Planner& planner = *wizard.findChild<Planner*>();
        QVERIFY(planner.openExample() && planner.chooseCluster(cluster));
        wizard.show();
        wizard.goTo(step);
        QVERIFY(QTest::qWaitForWindowExposed(&wizard));
        QBENCHMARK {
            changeVram(planner);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        }
    }
};

QTEST_MAIN(EditBenchmark)
#include "edit_benchmark.moc"
