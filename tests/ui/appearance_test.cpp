#include "core/base/translation.h"
#include "core/planner/json.h"
#include "tests/ui/driver.h"
#include "ui/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBlock>
#include <QTranslator>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

/// Marks whatever is looked up, so that text which never is stands out.
class MarkingTranslator : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int /*n*/) const override {
        return QString::fromUtf8(source) + "✓";
    }
};

/// Visits each page of the example with everything unfolded.
void forEachPage(Driver& driver, const std::function<void(QWizardPage&)>& visit) {
    driver.shown<QAbstractButton>("example")->click();
    for (const int step : driver.wizard().pageIds()) {
        driver.wizard().goTo(step);
        QCOMPARE(driver.wizard().currentId(), step);
        for (QAbstractButton* fold :
             driver.wizard().currentPage()->findChildren<QAbstractButton*>(QRegularExpression("Fold$")))
            fold->setChecked(true);
        QTest::qWait(20);
        visit(*driver.wizard().currentPage());
    }
}

QColor colorAt(const QPlainTextEdit& view, const QString& text) {
    const QTextCursor found = view.document()->find(text, 0, QTextDocument::FindCaseSensitively);
    const int column = found.selectionStart() - found.block().position();
    for (const QTextLayout::FormatRange& range : found.block().layout()->formats()) {
        if (column >= range.start && column < range.start + range.length &&
            range.format.hasProperty(QTextFormat::ForegroundBrush))
            return range.format.foreground().color();
    }
    return {};
}

} // namespace

class AppearanceTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageFits800By600_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"es", "zh_CN", "en"})
            QTest::newRow(language) << language;
    }
    void everyPageFits800By600() {
        QFETCH(QString, language);
        installTranslations(QLocale(language));
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).button(QMessageBox::Cancel)->text() == "Cancel",
                 language == "en");
        Driver driver;
        forEachPage(driver, [&](QWizardPage& page) {
            QCOMPARE(driver.wizard().size(), QSize(800, 600));
            QCOMPARE(page.findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
            QSet<QString> shortcuts;
            for (const QAbstractButton* button : driver.wizard().findChildren<QAbstractButton*>()) {
                const QString shortcut = button->isVisible() ? button->shortcut().toString() : QString();
                QVERIFY2(shortcut.isEmpty() || !shortcuts.contains(shortcut), qPrintable(button->text()));
                shortcuts << shortcut;
            }
        });
    }

    void warningsFollowAChangeOfLanguage() {
        Driver driver;
        Driver::press(Qt::Key_E, Qt::AltModifier);
        installTranslations(QLocale("es"));
        ui::Wizard spanish(&driver.wizard());
        spanish.succeed(driver.wizard());
        installTranslations(QLocale("en"));
        QVERIFY(spanish.planner().diagnostics().first().message != driver.sizing().diagnostics.first().message);
    }

    void scriptsAndJsonKeepTheirNumbersInAnyLanguage() {
        const auto written = [](const char* language) {
            QLocale::setDefault(QLocale(language));
            installTranslations();
            Planner planner;
            return planner.openExample()
                       ? directivesOf(planner.script())
                             << QString::fromUtf8(QJsonDocument(planJson(planner)["need"].toObject()).toJson())
                       : QStringList();
        };
        const QStringList spanish = written("es_ES");
        const QStringList chinese = written("zh_CN");
        QVERIFY(spanish.contains("--mem=48G") && spanish == chinese && spanish == written("C"));
    }

    void everyControlHasANameAndIsReachedByTab() {
        Driver driver;
        int named = 0;
        const auto check = [&](const QWidget& window) {
            QSet<const QWidget*> reached;
            for (int presses = 0; presses < 120 && !QTest::currentTestFailed(); ++presses) {
                Driver::press(Qt::Key_Tab);
                reached << QApplication::focusWidget();
            }
            for (QWidget* widget : window.findChildren<QWidget*>()) {
                const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
                if (!isControl || !widget->isVisible() || !widget->isEnabled() || widget->window() != &window)
                    continue;
                const QByteArray what = widget->metaObject()->className() + (' ' + widget->objectName().toUtf8()) +
                                        " on step " + QByteArray::number(driver.wizard().currentId() + 1);
                // Qt gives a list's current entry as its name on Linux.
                QVERIFY2(!(widget->inherits("QComboBox")
                               ? widget->accessibleName()
                               : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name))
                              .isEmpty(),
                         what.constData());
                // Arrow keys move within a group.
                const auto* button = qobject_cast<QAbstractButton*>(widget);
                QVERIFY2(reached.contains(widget) ||
                             (button != nullptr && (button->autoExclusive() || button->group() != nullptr)),
                         what.constData());
                ++named;
            }
        };
        forEachPage(driver, [&](QWizardPage& /*page*/) { check(driver.wizard()); });
        driver.wizard().goTo(ui::Wizard::WorkloadStep);
        for (int recipe = 0; recipe < installedRecipes().items.size(); ++recipe) {
            driver.shown("workload")->setFocus();
            driver.shown<QComboBox>("workload")->setCurrentIndex(recipe);
            emit driver.shown<QComboBox>("workload")->activated(recipe);
            driver.wizard().currentPage()->findChild<QAbstractButton*>("settingsFold")->setChecked(true);
            check(driver.wizard());
        }
        driver.wizard().goTo(ui::Wizard::PeaksStep);
        driver.shown<QAbstractButton>("measure")->click();
        QTRY_VERIFY(QApplication::activeWindow() == QApplication::activeModalWidget());
        check(*QApplication::activeWindow());
        QVERIFY(named > 300);
    }

    void everyRecipeFits800By600() {
        Driver driver;
        Driver::type("\n");
        const QWizardPage& page = *driver.wizard().currentPage();
        for (const Recipe& recipe : installedRecipes().items) {
            QCOMPARE(driver.plan().workload, recipe.id);
            driver.shown<QAbstractButton>("shapeFold")->setChecked(true);
            page.findChild<QAbstractButton*>("settingsFold")->setChecked(true);
            QTest::qWait(20);
            QCOMPARE(page.findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
            Driver::press(Qt::Key_Down);
        }
    }

    void paintingOnlyWhatChangedLeavesTheRightPicture() {
        Driver driver;
        Driver::press(Qt::Key_E, Qt::AltModifier);
        driver.wizard().resize(800, 760);
        const auto pressEach = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys) {
                Driver::press(key);
                QTest::qWait(50);
                const QImage shown = driver.wizard().screen()->grabWindow(driver.wizard().winId()).toImage();
                QCOMPARE(shown.convertToFormat(QImage::Format_RGB32),
                         driver.wizard().grab().toImage().convertToFormat(QImage::Format_RGB32));
            }
        };
        driver.wizard().goTo(ui::Wizard::HeadroomStep);
        pressEach(
            {Qt::Key_Right, Qt::Key_Home, Qt::Key_End, Qt::Key_Home, Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageUp});
        driver.wizard().goTo(ui::Wizard::HardwareStep);
        const QString first = driver.sizing().request.tier;
        pressEach({Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Up, Qt::Key_Tab});
        QVERIFY(driver.sizing().request.tier != first);
    }

    void labelsShowTextAsText() {
        Driver driver;
        forEachPage(driver, [](QWizardPage& page) {
            for (const QLabel* label : page.findChildren<QLabel*>())
                QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        });
    }

    void everyStringIsTranslatable() {
        MarkingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        Driver driver;
        int checked = 0;
        forEachPage(driver, [&](QWizardPage& /*page*/) {
            for (const QWidget* widget : driver.wizard().findChildren<QWidget*>()) {
                QStringList texts{widget->accessibleName()};
                // A setting's default shows as it is typed.
                if (driver.wizard().planner().recipe().findSetting(widget->objectName()) == nullptr)
                    texts << widget->property("placeholderText").toString();
                if (widget->inherits("QLabel") || widget->inherits("QAbstractButton"))
                    texts << widget->property("text").toString();
                if (const auto* combo = qobject_cast<const QComboBox*>(widget);
                    combo != nullptr && !combo->isEditable())
                    texts << combo->currentText();
                texts.removeIf([](const QString& text) { return !text.contains(QRegularExpression("[A-Za-z]{2}")); });
                for (const QString& text : std::as_const(texts)) {
                    QVERIFY2(!widget->isVisible() || text.contains("✓"), qPrintable(text));
                    ++checked;
                }
            }
        });
        QVERIFY(checked > 200);
    }

    void directivesValuesAndBashAreHighlighted() {
        Driver driver;
        Driver::press(Qt::Key_E, Qt::AltModifier);
        Driver::press(Qt::Key_7, Qt::AltModifier);
        const QPlainTextEdit& view = *driver.shown<QPlainTextEdit>("script");
        for (const bool dark : {false, true}) {
            ui::applyTheme(dark);
            QCoreApplication::processEvents();
            QSet<QRgb> colors;
            for (const char* text : {"#SBATCH", "--mem", "48G", "# RAM", "$SLURM_CPUS_PER_TASK"}) {
                const QColor color = colorAt(view, text);
                QVERIFY2(color.isValid(), text);
                QVERIFY2(qAbs(color.lightness() - view.palette().base().color().lightness()) > 90, text);
                colors << color.rgb();
            }
            QCOMPARE(colors.size(), 5);
            QVERIFY(colorAt(view, "mkdir").isValid());
        }
    }
};

QTEST_MAIN(AppearanceTest)
#include "appearance_test.moc"
