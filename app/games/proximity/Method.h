#pragma once

#include "core/games/proximity/Model.h"

#include <QCoreApplication>

namespace recre::proximity {

/// The texts that explain Proximity's row-by-row solving method, for the lesson, the hints and the help.
class Method {
    Q_DECLARE_TR_FUNCTIONS(Method)

public:
    /// The sentence that introduces `part` of the lesson.
    static QString introduction(Part part);
    static QString explain(const Model& model, const ChaseStep& step);
    /// Describes a link drawn on the board, for screen readers.
    static QString describe(const Link& link);
    /// A table for the classic grid: for each tile of the last row, the top-row columns to click.
    static QString classicKey();

private:
    static QString explainTopRow(const Model& model);
};

} // namespace recre::proximity
