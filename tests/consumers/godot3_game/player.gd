# Prints where the game's script has put the player and the gates.
extends Node2D


func _process(_delta):
	print("REPORT player at %d,%d" % [position.x, position.y])
	for gate in get_tree().get_nodes_in_group("gates"):
		print("REPORT %s gate in %s" % [gate.key_name, get_parent().get_path_to(gate.get_parent())])
