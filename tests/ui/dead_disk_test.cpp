#include "tests/ui/driver.h"
#include "ui/background.h"
#include "ui/widgets/file_browser.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QTemporaryDir>

#include <dlfcn.h>
#include <unistd.h>

#include <atomic>
#include <cstring>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

/// While it is dead, a call on a path under the home hangs. The window's own thread is only caught at it.
struct Home {
    static inline std::atomic<const char*> dead = nullptr;

    static QStringList& touchedByWindow() {
        static QStringList paths;
        return paths;
    }

    template <class Answer, class... Arguments>
    static Answer call(const char* function, const char* path, Arguments... arguments) {
        const char* root = dead;
        const bool isInside = root != nullptr && std::strncmp(path, root, std::strlen(root)) == 0;
        if (isInside && gettid() == getpid())
            touchedByWindow() << path;
        while (isInside && gettid() != getpid() && dead != nullptr)
            usleep(10'000);
        return reinterpret_cast<Answer (*)(Arguments...)>(dlsym(RTLD_NEXT, function))(arguments...);
    }
};

} // namespace

// Qt reaches the disk through these.
extern "C" {
int hookedOpen(const char* path, int flags, mode_t mode) __asm__("open64");
int hookedStat(int folder, const char* path, int flags, unsigned mask, void* answer) __asm__("statx");
int hookedAccess(const char* path, int mode) __asm__("access");
void* hookedListing(const char* path) __asm__("opendir");

int hookedOpen(const char* path, int flags, mode_t mode) {
    return Home::call<int>("open64", path, path, flags, mode);
}
int hookedStat(int folder, const char* path, int flags, unsigned mask, void* answer) {
    return Home::call<int>("statx", path, folder, path, flags, mask, answer);
}
int hookedAccess(const char* path, int mode) {
    return Home::call<int>("access", path, path, mode);
}
void* hookedListing(const char* path) {
    return Home::call<void*>("opendir", path, path);
}
}

class DeadDiskTest : public QObject {
    Q_OBJECT

    const QByteArray m_home = QDir::cleanPath(userDataFolder() + "/../..").toUtf8();
    QTemporaryDir m_elsewhere;

private slots:
    void initTestCase() {
        qputenv("HOME", m_home);
        QDir::setCurrent(QString::fromUtf8(m_home));
        // Qt looks in the home for icons, once.
        static_cast<void>(QIcon::hasThemeIcon("dialog-warning"));
    }
    void cleanup() {
        Home::dead = nullptr;
        QVERIFY(ui::finishBackgroundWork(second * 20));
    }

    void aScriptIsSavedElsewhereWhileTheHomeIsDead() {
        Driver driver;
        driver.wizard().start();
        Home::dead = m_home.constData();
        // The recipes are looked for there.
        driver.willAnswer({QMessageBox::Cancel});
        Driver::type("\n");
        QVERIFY(driver.hasAnsweredAll());
        QTRY_VERIFY(driver.wizard().isActiveWindow());
        Driver::type("\n4\t0\t7\t1\t2\n\n\n\n");
        driver.willAnswer({m_elsewhere.filePath("job")});
        Driver::type("\n");
        QVERIFY(contentsOf(m_elsewhere.filePath("job.sbatch")).contains("#SBATCH --mem="));

        ui::Wizard inAnotherLanguage(&driver.wizard());
        inAnotherLanguage.start();
        driver.willAnswer({QMessageBox::Cancel});
        inAnotherLanguage.succeed(driver.wizard());
        QVERIFY(inAnotherLanguage.planner().plan() == driver.plan());
        QVERIFY(inAnotherLanguage.close());
        QVERIFY(!ui::finishBackgroundWork(millisecond * 100));
        QCOMPARE(Home::touchedByWindow(), QStringList());
        Home::dead = nullptr;
    }

    void theBrowserGoesByKeys() {
        for (const char* file : {"logs/a.out", "logs/b.out", "logs/old/c.out", "notes"})
            writeFile(m_elsewhere.filePath(QString("tree/") + file), "x");
        const QString tree = m_elsewhere.filePath("tree");
        QWidget window;
        const auto browse = [&](ui::FileQuestion::Kind kind, const QString& keys) {
            ui::FileBrowser browser({kind, "Title", {}, tree}, &window);
            browser.show();
            const auto settle = [] {
                QVERIFY(ui::finishBackgroundWork(second * 20));
                QTest::qWait(20);
            };
            settle();
            for (const QChar key : keys) {
                if (key == u'↓' || key == u'⇣')
                    Driver::press(Qt::Key_Down, key == u'⇣' ? Qt::ShiftModifier : Qt::NoModifier);
                else if (key == u'⇤')
                    Driver::press(Qt::Key_Backtab);
                else
                    Driver::type(key);
                settle();
            }
            return browser.isVisible() ? browser.findChild<QLabel*>("browserStatus")->text().remove(tree)
                                       : browser.chosen().join(' ').remove(tree);
        };
        using enum ui::FileQuestion::Kind;
        QCOMPARE(browse(Open, "logs\nb.out\n"), "/logs/b.out");
        QCOMPARE(browse(Open, "⇤↓↓\n"), "/notes");
        QCOMPARE(browse(Open, "gone\n"), "There is no file “/gone”.");
        QCOMPARE(browse(OpenMany, "logs\n⇤↓↓⇣\n"), "/logs/a.out /logs/b.out");
        QCOMPARE(browse(Folder, "⇤↓\n\t\n"), "/logs/");
        QCOMPARE(browse(Folder, "notes\n"), "There is no folder “/notes”.");
        QCOMPARE(browse(Save, "gone/new\n"), "There is no folder “/gone”.");
        QCOMPARE(browse(Save, "logs\nnew\n"), "/logs/new");
    }
};

QTEST_MAIN(DeadDiskTest)
#include "dead_disk_test.moc"
