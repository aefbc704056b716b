#pragma once

#include "app/kit/widgets/Dialog.h"
#include "core/play/Progress.h"
#include "core/play/UserError.h"

#include <memory>
#include <optional>

namespace recre {

/// Runs a long job in a thread, and shows its progress over the window if it takes more than half a second.
///
///     ProgressDialog::run(tr("Import"), this, [data](const Progress& progress) { import(*data, progress); },
///                         [this](const std::optional<UserError>& error) { ... });
class ProgressDialog : public Dialog {
    Q_OBJECT

public:
    /// The job. Must own what it uses, or use only what outlives the window's dialogs. May throw a UserError.
    using Work = std::function<void(const Progress&)>;
    using Done = std::function<void(const std::optional<UserError>&)>;
    enum class Stoppable : std::uint8_t { Yes, No };

    /// `done` is called before this returns if the job is short, and never if `parent` is destroyed first.
    static void run(const QString& title, QWidget* parent, Work work, Done done, Stoppable stoppable = Stoppable::Yes);

    ~ProgressDialog() override;
    Q_DISABLE_COPY_MOVE(ProgressDialog)

    /// Asks the job to stop. The dialog stays until it has.
    void reject() override;

private:
    struct Job;

    ProgressDialog(const QString& title, std::shared_ptr<Job> job, Done done, QWidget* parent);

    std::shared_ptr<Job> m_job;
};

} // namespace recre
