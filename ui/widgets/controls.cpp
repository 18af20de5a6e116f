#include "ui/widgets/controls.h"

#include "ui/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QEvent>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace jobfit::ui {

namespace {

/// Nested layouts ask again and again for the same width, and QLabel shapes its text afresh each time.
class WrappingLabel : public QLabel {
public:
    [[nodiscard]] int heightForWidth(int width) const override {
        if (const Look look{text(), font(), contentsMargins(), margin(), indent(), wordWrap()}; look != m_look) {
            m_look = look;
            m_heights.clear();
        }
        if (!m_heights.contains(width))
            m_heights.insert(width, QLabel::heightForWidth(width));
        return m_heights.value(width);
    }

private:
    using Look = std::tuple<QString, QFont, QMargins, int, int, bool>;

    mutable Look m_look;
    mutable QHash<int, int> m_heights;
};

/// Selectable only once the pointer has been there, as Qt paints such a label again whenever the page is laid out.
class CopyableLabel : public WrappingLabel {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Enter || event->type() == QEvent::MouseButtonPress)
            setTextInteractionFlags(Qt::TextSelectableByMouse);
        return QLabel::event(event);
    }
};

class RoomyColumn : public QVBoxLayout {
public:
    using QVBoxLayout::QVBoxLayout;

    void setGeometry(const QRect& room) override {
        QVBoxLayout::setGeometry({room.topLeft(), room.size().expandedTo({0, heightForWidth(room.width())})});
    }
};

QLabel* wrapping(QLabel* label, const QString& text) {
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setText(text);
    return label;
}

} // namespace

QLabel* plainLabel(const QString& text) {
    return wrapping(new WrappingLabel, text);
}

QLabel* copyableLabel(const QString& text) {
    return wrapping(new CopyableLabel, text);
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setFont(scaled(label->font(), scale, true));
    label->setText(text);
    return label;
}

QLabel* cellLabel(QPalette::ColorRole role, const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(role);
    return label;
}

QPushButton* plainButton(const QString& text, const QString& objectName) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setMinimumSize(button->sizeHint() + QSize(12, 2));
    return button;
}

QLineEdit* lineEdit(const QString& objectName, const QString& example) {
    auto* edit = new QLineEdit;
    edit->setObjectName(objectName);
    edit->setPlaceholderText(example);
    edit->setTextMargins(3, 2, 3, 2);
    return edit;
}

QComboBox* choiceBox(const QString& objectName) {
    auto* combo = new QComboBox;
    combo->setObjectName(objectName);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumHeight(combo->fontMetrics().height() + 12);
    combo->setMaxVisibleItems(20);
    return combo;
}

QVBoxLayout* growingColumn(QWidget* owner) {
    owner->setAttribute(Qt::WA_StaticContents);
    return new RoomyColumn(owner);
}

QWidgetList controlsIn(const QWidget& container) {
    QWidgetList controls;
    const std::function<void(const QLayout&)> collect = [&](const QLayout& layout) {
        for (int index = 0; index < layout.count(); ++index) {
            QLayoutItem* item = layout.itemAt(index);
            QWidget* widget = item->widget();
            if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0)
                controls << widget;
            else if (const QLayout* inner = widget != nullptr ? widget->layout() : item->layout())
                collect(*inner);
        }
    };
    collect(*container.layout());
    return controls;
}

QString copiedText() {
    const QString copied = QGuiApplication::clipboard()->text();
    return copied.isEmpty() ? QGuiApplication::clipboard()->text(QClipboard::Selection) : copied;
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace jobfit::ui
