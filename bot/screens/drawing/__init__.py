"""What every picture is drawn with. Only a helper process imports it, as it loads Pillow.

A picture is `canvas.WIDTH` pixels wide, and a phone shows it at a third of that, so no text that
matters is smaller than 27 pixels.
"""
