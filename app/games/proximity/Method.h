#pragma once

#include "core/games/proximity/Model.h"

#include <QCoreApplication>

namespace recre::proximity {

/// The row-by-row method in words, for the lesson, the hints and the help.
class Method {
    Q_DECLARE_TR_FUNCTIONS(Method)

public:
    /// What that part of the lesson teaches.
    static QString introduction(Part part);
    static QString explain(const Model& model, const ChaseStep& step);
    /// For screen readers, what the board draws.
    static QString describe(const Link& link);
    /// The whole table for the last row of the classic grid.
    static QString classicKey();

private:
    static QString explainTopRow(const Model& model);
};

} // namespace recre::proximity
