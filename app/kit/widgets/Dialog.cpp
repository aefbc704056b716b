#include "app/kit/widgets/Dialog.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Painting.h"
#include "app/kit/theme/Style.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/ScrollArea.h"
#include "core/play/UserError.h"

#include <QFileDialog>
#include <QPushButton>
#include <QStandardPaths>

namespace recre {
namespace {

void openFileDialog(const FileRequest& request, QWidget* parent, std::function<void(const QString&)> chosen)
{
    // The first dialog opens in the user's documents, and each later one where the last choice was made.
    static QString lastFolder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(parent, request.title, QFileInfo::exists(lastFolder) ? lastFolder : QDir::homePath(),
                                   request.filter);
    QObject::connect(dialog, &QFileDialog::fileSelected,
                     [](const QString& path) { lastFolder = QFileInfo(path).absolutePath(); });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The details of Qt's own dialog follow the system's language, not ours.
    dialog->setViewMode(QFileDialog::List);
    dialog->setFileMode(request.kind == FileRequest::Kind::Folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    if (request.kind == FileRequest::Kind::Save) {
        dialog->setFileMode(QFileDialog::AnyFile);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(request.suggestedName).suffix());
        dialog->selectFile(request.suggestedName);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

} // namespace

Dialog::Dialog(const QString& title, const QString& action, QWidget* parent)
    : QDialog(parent), m_content(new QVBoxLayout), m_problem(new Label(TextRole::Strong)),
      m_buttons(new QDialogButtonBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_problem->setObjectName("problem");
    m_problem->hide();
    if (action.isEmpty()) {
        m_buttons->addButton(tr("Fermer"), QDialogButtonBox::RejectRole)->setDefault(true);
    } else {
        QPushButton* button = m_buttons->addButton(action, QDialogButtonBox::AcceptRole);
        button->setDefault(true);
        Style::setAccent(button, Hue::Blue);
        m_buttons->addButton(tr("Annuler", "cancel"), QDialogButtonBox::RejectRole);
    }
    connect(m_buttons, &QDialogButtonBox::accepted, this, &Dialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &Dialog::reject);

    auto* heading = new Label(TextRole::Title, title);
    heading->setWordWrap(true);
    setEms(heading, &QWidget::setMinimumWidth, 28);
    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.6, 1.2, 1.6, 1.2});
    setSpacing(column, 0.9);
    column->addWidget(heading);
    column->addLayout(m_content, 1);
    column->addWidget(m_problem);
    column->addWidget(m_buttons);
    setSpacing(m_content, 0.7);
    followEm(this, [this] {
        if (const int before = std::exchange(m_unit, em(100)); isVisible())
            resize(size() * m_unit / before);
    });
}

void Dialog::addScrolling(QWidget* widget)
{
    auto* scroll = new ScrollArea(widget);
    widget->ensurePolished();
    const QSize around = sizeHint();
    m_content->addWidget(scroll, 1);
    const QMargins margins = layout()->contentsMargins();
    const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const QSize wanted = widget->sizeHint() + QSize(margins.left() + margins.right() + bar, around.height() + em(1.5));
    resize(wanted.boundedTo(parentWidget()->window()->size()));
}

void Dialog::showProblem(const QString& problem)
{
    m_problem->setProblem(problem);
    if (isVisible())
        growToText();
}

void Dialog::showEvent(QShowEvent* event)
{
    growToText();
    QDialog::showEvent(event);
}

void Dialog::paintEvent(QPaintEvent* /*event*/)
{
    // Under Wayland, the dialog may have no other border.
    QPainter painter(this);
    strokeRounded(painter, rect(), 0, theme().control, 2);
}

void Dialog::growToText()
{
    resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
}

void Dialog::accept()
{
    try {
        if (m_action)
            m_action();
        QDialog::accept();
    } catch (const UserError& error) {
        showProblem(error.sentence());
    }
}

Dialog* Dialog::confirm(const QString& question, const QString& detail, const QString& action, QWidget* parent,
                        std::function<void()> confirmed)
{
    auto* dialog = new Dialog(question, action, parent);
    dialog->content()->addWidget(new Label(TextRole::Body, detail));
    dialog->onAction(std::move(confirmed));
    for (QAbstractButton* button : dialog->buttons()->buttons()) {
        const bool isSafe = dialog->buttons()->buttonRole(button) == QDialogButtonBox::RejectRole;
        // The accent marks the button that Enter presses, and never a destructive one.
        Style::setAccent(button, isSafe ? std::optional(Hue::Blue) : std::nullopt);
        if (isSafe) {
            qobject_cast<QPushButton*>(button)->setDefault(true);
            button->setFocus();
        }
    }
    dialog->open();
    return dialog;
}

void askForFile(const FileRequest& request, QWidget* parent, std::function<void(const QString&)> chosen)
{
    const auto open = [request, parent, chosen = std::move(chosen)] { openFileDialog(request, parent, chosen); };
    for (QWidget* outer = parent; outer != nullptr; outer = outer->parentWidget()) {
        if (auto* guard = dynamic_cast<FileDialogGuard*>(outer)) {
            guard->guardFileDialog(parent, open);
            return;
        }
    }
    open();
}

} // namespace recre
