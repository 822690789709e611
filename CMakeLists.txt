cmake_minimum_required(VERSION 4.4)
project(Undercroft VERSION 0.1.0 DESCRIPTION "A dungeon level editor that draws and generates" LANGUAGES CXX)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Svg Test Widgets)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

include(cmake/Toolchain.cmake)
include(cmake/Folders.cmake)

undercroft_headers(core_headers
    LINK Qt6::Core nlohmann_json::nlohmann_json
    HEADERS <QCoreApplication> <QMap> <QStringList> <algorithm> <array> <expected> <functional> <map>
            <memory> <numeric> <optional> <ranges> <set> <span> <unordered_map> <variant> <vector>)
undercroft_headers(gui_headers EXTENDS core_headers
    LINK Qt6::Gui Qt6::Svg Qt6::Concurrent
    HEADERS <QImage> <QPainter> <QPainterPath>)
undercroft_headers(widget_headers EXTENDS gui_headers
    LINK Qt6::Widgets
    HEADERS <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QFutureWatcher>
            <QGraphicsItem> <QGraphicsView> <QLabel> <QLineEdit> <QMainWindow> <QMouseEvent> <QPushButton>
            <QSettings> <QSpinBox> <QTimer> <QTreeView>)

# A folder includes only those above it; scripts/check-layers reads the order from these lines.
undercroft_layer(core/base core_headers)
undercroft_layer(core/model core_headers)
undercroft_layer(core/rules core_headers)
undercroft_layer(core/generate core_headers)
undercroft_layer(core/edit core_headers)
undercroft_layer(core/formats core_headers)
undercroft_layer(ui/render gui_headers)
undercroft_layer(ui/document gui_headers)
undercroft_layer(ui/controls widget_headers)
undercroft_layer(ui/canvas widget_headers)
undercroft_layer(ui/tools widget_headers)
undercroft_layer(ui/dialogs widget_headers)
undercroft_layer(ui/panels widget_headers)
undercroft_layer(ui/window widget_headers)

target_include_directories(core_base SYSTEM PRIVATE ${PCG_INCLUDE_DIR})

file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS resources/*)
add_library(resources OBJECT)
target_link_libraries(resources PUBLIC Qt6::Core)
qt_add_resources(resources resources PREFIX / BASE resources FILES ${resource_files})

# The exporter table joins core's exporters to the picture exporters, for both programs.
undercroft_folder(app_exporters STATIC app/exporters gui_headers LINK ui_render)
undercroft_folder(undercroft-cli EXECUTABLE app/cli gui_headers LINK app_exporters resources)
undercroft_folder(undercroft EXECUTABLE app/editor widget_headers LINK app_exporters ui_window resources)

include(cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
undercroft_lint_units()
