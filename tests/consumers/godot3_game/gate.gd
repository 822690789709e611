extends StaticBody2D

var key_name
