#include "app/wizard/bundle.h"
#include "core/base/translation.h"
#include "core/slurm/client.h"
#include "ui/background.h"
#include "ui/bare_display.h"
#include "ui/theme.h"
#include "ui/wizard.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QPainter>
#include <QSettings>

#include <cstdio>
#include <cstdlib>

using namespace jobfit;

namespace {

/// Qt aborts if it cannot reach a display, which is no way to greet someone on a login node.
void adviseWithoutDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    static QString cause;
    if (type != QtFatalMsg) {
        cause = cause.isEmpty() ? message.trimmed() : cause;
        return;
    }
    const QString advice = Tr::tr("jobfit cannot open a window (%1).\n"
                                  "Log in with ssh -X, or start it in a VNC desktop.\n"
                                  "In a terminal, jobfit-cli does the same work: try jobfit-cli plan --help.\n");
    static_cast<void>(std::fputs(advice.arg(cause).toUtf8().constData(), stderr));
    std::_Exit(EXIT_FAILURE);
}

QIcon windowIcon() {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    ui::paintLogo(painter, pixmap.rect());
    painter.end();
    return pixmap;
}

/// Ends the program if it has printed the help or the version.
QString fileArgument() {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Sizes a Slurm job and writes its sbatch script."));
    parser.addPositionalArgument(
        "FILE", Tr::tr("A script to check, a plan, a cluster's description, or a log to take the peaks from."),
        "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(QCoreApplication::arguments());
    return parser.positionalArguments().value(0);
}

void speak(const QString& language) {
    installTranslations(language.isEmpty() ? QLocale() : QLocale(language));
}

/// Another language takes a new window, which goes on where the old one was.
void openWizard(std::unique_ptr<ui::Wizard>& window) {
    const std::unique_ptr<ui::Wizard> earlier = std::exchange(window, std::make_unique<ui::Wizard>(window.get()));
    window->start();
    if (earlier)
        window->succeed(*earlier);
    window->show();
    QObject::connect(
        window.get(), &ui::Wizard::languageChosen, QApplication::instance(),
        [&window](const QString& language) {
            speak(language);
            openWizard(window);
        },
        Qt::QueuedConnection);
}

} // namespace

int main(int argc, char** argv) {
    QApplication::setOrganizationName("jobfit");
    QApplication::setApplicationName("jobfit");
    QApplication::setApplicationVersion(JOBFIT_VERSION);
    if (argc == 2 && QByteArrayList{"-h", "--help", "-v", "--version"}.contains(argv[1])) {
        const QCoreApplication withoutDisplay(argc, argv);
        installTranslations();
        fileArgument();
    }
    std::optional<BundleEnvironment> bundle(std::in_place);
    const QtMessageHandler usualHandler = qInstallMessageHandler(adviseWithoutDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usualHandler);
    QApplication::setWindowIcon(windowIcon());
    QApplication::setDesktopFileName("jobfit");
    speak(QSettings().value(ui::languageSetting).toString());

    const QString file = fileArgument();
    ui::applyTheme(QSettings().value(ui::darkThemeSetting, ui::isSystemDark()).toBool());
    bundle.reset();
    // On a forwarded display, each blink would cross the network.
    if (!qEnvironmentVariable("DISPLAY").section(':', 0, 0).isEmpty())
        QApplication::setCursorFlashTime(0);
    // A thread that expired would wake an idle program.
    QThreadPool::globalInstance()->setExpiryTimeout(-1);
    ui::BareDisplay bareDisplay;
    QApplication::instance()->installEventFilter(&bareDisplay);
    std::unique_ptr<ui::Wizard> wizard;
    openWizard(wizard);
    if (!file.isEmpty())
        wizard->open(file);
    const int status = QApplication::exec();
    slurm::abandonCalls();
    wizard.reset();
    // The window is gone. A disk that does not answer must not keep the terminal too.
    if (!ui::finishBackgroundWork(second * 5))
        std::_Exit(status);
    return status;
}
