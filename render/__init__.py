"""What a seat may see, as a picture and in words."""
