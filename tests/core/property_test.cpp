#include "core/plan/plan_file.h"
#include "core/sizing/obstacle.h"
#include "tests/support/plans.h"
#include "tests/support/random_plans.h"

using namespace jobfit;
using namespace jobfit::testing;

namespace {

constexpr int rounds = 1500;

Amounts requested(const Request& request) {
    return {core * request.totalCores(), request.vram, request.ram, request.storage, *request.time * request.segments};
}

} // namespace

#define VERIFY_FOR(plan, condition) QVERIFY2(condition, qPrintable(planText(plan)))

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("cluster");
        for (const char* id : {"pace-ice", "bmrc", "roihu", "delta", "archer2"})
            QTest::newRow(id) << id;
    }

    void theRequestCoversTheNeedAndFitsItsTier() {
        QFETCH_GLOBAL(QString, cluster);
        RandomPlans random(1);
        int ready = 0;
        for (int round = 0; round < rounds; ++round) {
            const Plan plan = random.next();
            const Sizing sizing = sizeOn(cluster, plan);
            const Amounts request = requested(sizing.request);
            forEachResource(
                [&](Resource resource, const auto& need, const auto& asked, const auto& peak) {
                    VERIFY_FOR(plan, need.value >= peak || (resource == Resource::Cpu && sizing.needs.coresAreFixed));
                    if (resource != Resource::Vram || (sizing.isReady() && !peak->isZero()))
                        VERIFY_FOR(plan, asked >= need.value);
                },
                sizing.needs, request, plan.typed);
            if (sizing.chosenFit()->fits())
                VERIFY_FOR(plan, obstaclesTo(sizing.request, sizing.chosenFit()->target).isEmpty());
            ready += sizing.isReady() ? 1 : 0;
        }
        QVERIFY(ready > rounds / 10);
    }

    void aLargerPeakNeverAsksForLess() {
        QFETCH_GLOBAL(QString, cluster);
        RandomPlans random(2);
        for (int round = 0; round < rounds; ++round) {
            const Plan plan = random.next();
            const Amounts before = requested(sizeOn(cluster, plan).request);
            for (const Resource resource : allResources) {
                Plan larger = plan;
                const Percent growth(static_cast<qint64>(random.between(1, 150)));
                visitResource(resource, [&](auto& peak) { peak = increasedBy(*peak, growth); }, larger.typed);
                const Amounts after = requested(sizeOn(cluster, larger).request);
                const auto holds = [](const auto& less, const auto& more) { return !more || less <= more; };
                QVERIFY2(visitResource(resource, holds, before, after),
                         qPrintable(idOf(resource) + " grew to " + peakText(larger.typed, resource) + '\n' +
                                    planText(plan)));
            }
        }
    }

    void everyFixRemovesItsProblem() {
        QFETCH_GLOBAL(QString, cluster);
        RandomPlans random(3);
        int fixes = 0;
        for (int round = 0; round < rounds; ++round) {
            const Plan plan = random.next();
            const Sizing sizing = sizeOn(cluster, plan);
            for (const Diagnostic& found : sizing.diagnostics) {
                for (const Fix& fix : found.fixes) {
                    Plan fixed = plan;
                    applyFix(fixed, fix);
                    QVERIFY2(diagnosticOf(sizeOn(cluster, fixed), found.code).message != found.message,
                             qPrintable(found.code + ": " + fix.label + '\n' + planText(plan)));
                    ++fixes;
                }
            }
        }
        QVERIFY(fixes > 0);
    }
};

QTEST_GUILESS_MAIN(PropertyTest)
#include "property_test.moc"
