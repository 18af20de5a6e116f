#include "core/base/quantity_parser.h"
#include "core/sizing/rounding.h"
#include "tests/support/plans.h"
#include "tests/support/random_plans.h"

using namespace jobfit;

class QuantityTest : public QObject {
    Q_OBJECT

private slots:
    void sizes_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<qint64>("mebibytes");
        const std::initializer_list<std::pair<const char*, qint64>> rows{{"38G", 38912},
                                                                         {"38 GB", 38912},
                                                                         {"38gb", 38912},
                                                                         {" 38 GiB ", 38912},
                                                                         {"38 gigs", 38912},
                                                                         {"1,5 GiB", 1536},
                                                                         {"1.5G", 1536},
                                                                         {".5G", 512},
                                                                         {"0,125 G", 128},
                                                                         {"512m", 512},
                                                                         {"2 TB", 2097152},
                                                                         {"2048K", 2},
                                                                         {"0", 0},
                                                                         {"0 GB", 0},
                                                                         {"1.125G", 1152},
                                                                         {"1 536 MB", 1536},
                                                                         {"1,048,576 KB", 1024},
                                                                         {"1.024,0 MB", 1024},
                                                                         {"1,024.0 MB", 1024},
                                                                         {"38\u00a0GB", 38912},
                                                                         {"３８ＧＢ", 38912}};
        for (const auto& [text, mebibytes] : rows)
            QTest::newRow(text) << text << mebibytes;
    }
    void sizes() {
        QFETCH(QString, text);
        QFETCH(qint64, mebibytes);
        QCOMPARE(parseSize(text).value_or(Bytes(-1)), mebibyte * mebibytes);
    }

    void times_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<qint64>("seconds");
        const std::initializer_list<std::pair<const char*, qint64>> rows{{"10h", 36000},
                                                                         {"1h30m", 5400},
                                                                         {"1h30", 5400},
                                                                         {"1 h 30 min", 5400},
                                                                         {"90 min", 5400},
                                                                         {"90m", 5400},
                                                                         {"2 days", 172800},
                                                                         {"1-12:00:00", 129600},
                                                                         {"12:00:00", 43200},
                                                                         {"0-1:30", 5400},
                                                                         {"2-00", 172800},
                                                                         {"100:00:00", 360000},
                                                                         {"1,5 h", 5400},
                                                                         {"0.1h", 360},
                                                                         {"45 s", 45},
                                                                         {"1 Day, 2 Hours", 93600},
                                                                         {"1 hour and 5 minutes", 3900},
                                                                         {"1 week", 604800}};
        for (const auto& [text, seconds] : rows)
            QTest::newRow(text) << text << seconds;
    }
    void times() {
        QFETCH(QString, text);
        QFETCH(qint64, seconds);
        QCOMPARE(parseDuration(text).value_or(Duration(-1)), second * seconds);
    }

    void refusals_data() {
        QTest::addColumn<QString>("resource");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("mention");
        const std::initializer_list<std::array<const char*, 3>> rows{
            {"ram", "16", "16G"},
            {"ram", "1,500 MB", "1500 or 1.500"},
            {"ram", "-4G", "negative"},
            {"ram", "lots", "not a size"},
            {"ram", "1e3G", "not a size"},
            {"ram", "4 GB 2 MB", "not a size"},
            {"ram", "1.2.3G", "not a size"},
            {"ram", "99999999T", "too much"},
            {"ram", "0", "so little"},
            {"ram", "16 B", "so little"},
            {"ram", "8-16 GB", "not a size"},
            {"ram", "nanG", "not a size"},
            {"time", "12:00", "12 h or, as Slurm reads it, 12 min"},
            {"time", "16", "16h"},
            {"time", "2-3", "range"},
            {"time", "2-3 hours", "not a time"},
            {"time", "0h", "so little"},
            {"time", "30m 1h", "not a time"},
            {"time", "1:2:3:4", "not a time"},
            {"time", "9999 days", "too much"},
            {"time", "-1", "negative"},
            {"time", "3 months", "not a time"},
            {"time", "UNLIMITED", "not a time"},
            {"cores", "0", "so little"},
            {"cores", "4 GB", "not a number"},
            {"cores", "99999999", "too much"}};
        for (const auto& [resource, text, mention] : rows)
            QTest::addRow("%s %s", resource, text) << resource << text << mention;
    }
    void refusals() {
        QFETCH(QString, resource);
        QFETCH(QString, text);
        QFETCH(QString, mention);
        Amounts peaks;
        const Result<void> set = setPeak(peaks, *enumFromId<Resource>(resource), text, BareNumber::Refused);
        QVERIFY(!set);
        QVERIFY2(set.error().message.contains(mention), qPrintable(set.error().message));
        QVERIFY(peaks == Amounts());
    }

    void aFieldLendsItsUnit() {
        QCOMPARE(*parseSize("16", gibibyte), gibibyte * 16);
        QCOMPARE(*parseDuration("1.5", hour), minute * 90);
        QVERIFY(!parseDuration("12:00", hour));
    }

    void percentages() {
        QCOMPARE(*parsePercent("20 %"), Percent(20));
        QCOMPARE(*parsePercent("0"), Percent(0));
        QVERIFY(!parsePercent("0.2"));
        QVERIFY(!parsePercent("1.2"));
        QVERIFY(!parsePercent("-5"));
    }

    void exactTextParsesBack() {
        testing::RandomPlans random(1);
        for (int round = 0; round < 3000; ++round) {
            const Bytes size(static_cast<qint64>(random.between(1, 1e16)));
            const Duration time(static_cast<qint64>(random.between(1, 3e7)));
            const Cores cores(static_cast<qint64>(random.between(1, 1e9)));
            QCOMPARE(parseSize(exactText(size)).value_or(Bytes()), size);
            QCOMPARE(parseDuration(exactText(time)).value_or(Duration()), time);
            QCOMPARE(parseCores(exactText(cores)).value_or(Cores()), cores);
        }
    }

    void dustAddsNoStep() {
        QCOMPARE(practicalTime(increasedBy(hour * 10, Percent(20))), hour * 12);
        QCOMPARE(practicalCores(increasedBy(core * 10, Percent(20))), core * 12);
        QCOMPARE(practicalRam(increasedBy(*parseSize("3.2G"), Percent(25))), gibibyte * 4);
        QCOMPARE(practicalStorage(increasedBy(gibibyte * 250, Percent(20))), gibibyte * 300);
    }

    void roundingStopsAtAnEdgeThatTheNeedMeets() {
        QCOMPARE(practicalCores(core * 13, core * 14), core * 14);
        QCOMPARE(practicalRam(gibibyte * 177, mebibyte * 182808), gibibyte * 178);
        QCOMPARE(practicalRam(mebibyte * 182500, mebibyte * 182808), mebibyte * 182808);
        QCOMPARE(practicalRam(gibibyte * 179, mebibyte * 182808), gibibyte * 192);
        QCOMPARE(practicalTime(minute * 310, minute * 320), minute * 320);
    }

    void mostRequestsAreWellUsed() {
        testing::RandomPlans random(2);
        int wellUsed = 0;
        const int rounds = 1000;
        const auto count = [&](auto unit, double least, double most, auto practical) {
            const decltype(unit) peak(
                static_cast<qint64>(random.between(least, most) * static_cast<double>(unit.count())));
            const double use = peak / practical(increasedBy(peak, Percent(20)), std::nullopt);
            wellUsed += use >= 0.7 && use <= 0.9 ? 1 : 0;
        };
        for (int round = 0; round < rounds; ++round) {
            count(core, 2, 100, practicalCores);
            count(gibibyte, 1, 1000, practicalRam);
            count(gibibyte, 2, 5000, practicalStorage);
            count(hour, 0.25, 100, practicalTime);
        }
        QVERIFY2(wellUsed > rounds * 4 * 9 / 10, qPrintable(QString::number(wellUsed)));
    }
};

QTEST_GUILESS_MAIN(QuantityTest)
#include "quantity_test.moc"
