WAYS={}
