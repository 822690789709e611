# Prints what Godot 3 makes of level.tscn: its floor cells, its nodes, and what its physics finds
# along each line in rays.json and at each point in points.json.
extends SceneTree

var level
var frames = 0


func _init():
	var scene = load("res://level.tscn")
	if scene == null:
		quit(1)
		return
	level = scene.instance()
	get_root().add_child(level)


func _iteration(_delta):
	frames += 1
	if level == null or frames < 3:
		return
	var space = level.get_world_2d().direct_space_state
	var report = {"floor": [], "blocked": [], "areas": [], "nodes": []}
	for cell in level.get_node("Floor").get_used_cells():
		report.floor.append([cell.x, cell.y])
	for ray in read("res://rays.json"):
		report.blocked.append(not space.intersect_ray(Vector2(ray[0], ray[1]), Vector2(ray[2], ray[3])).empty())
	for point in read("res://points.json"):
		var paths = []
		for hit in space.intersect_point(Vector2(point[0], point[1]), 32, [], 1, false, true):
			paths.append(str(level.get_path_to(hit.collider)))
		paths.sort()
		report.areas.append(paths)
	for group in ["Subregions", "Rooms", "Doors", "Things"]:
		for node in level.get_node(group).get_children():
			report.nodes.append(describe(node))
	print("REPORT ", to_json(report))
	level = null
	quit()


func describe(node):
	var facts = {"path": str(level.get_path_to(node)), "class": node.get_class(), "x": node.position.x, "y": node.position.y}
	for key in node.get_meta_list():
		var value = node.get_meta(key)
		facts[key] = node.get_node(value).get_meta("id") if value is NodePath else value
	return facts


func read(path):
	var file = File.new()
	file.open(path, File.READ)
	return parse_json(file.get_as_text())
