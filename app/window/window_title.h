#pragma once

class QWidget;

namespace tw {

class Workspace;

/// From now on the title names the level and the project that the workspace shows.
void keepTitleUpToDate(QWidget &window, const Workspace &workspace);

} // namespace tw
