#include "tests/ui/driver.h"
#include "ui/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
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
    Driver::press(Qt::Key_E, Qt::AltModifier);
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
    void everyPageFits800By600() {
        Driver driver;
        forEachPage(driver, [&](QWizardPage& page) {
            QCOMPARE(driver.wizard().size(), QSize(800, 600));
            QCOMPARE(page.findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
        });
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
